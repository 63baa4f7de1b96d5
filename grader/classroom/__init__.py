"""`grade class`: downloads of submissions to a folder of results.

1. Whose work is it? download.py lists a folder's or an archive's files as `Entry`s, layouts/ splits
   them by owner, and learners.py joins the downloads into one `Cohort`.
2. What did it earn? passes.py has collect.py read each learner's files and job.py grade them, in
   one of pools.py. store.py keeps each result on disk, and tally.py a `Row` of it in memory.
3. What is the grade? grades.py applies the instructor's adjustments.py to the rows, which gives the
   `Gradebook`. For an upload, roster.py reads the platform's sheet, pairing.py finds each learner
   in it, and upload.py fills it in.
4. Where is the mistake? searching.py adds the faulty lines, and then page.py makes report.html.

outputs.py writes the files of the last two steps. commands/whole_class.py runs them all in order.
"""
