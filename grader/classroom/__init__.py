"""Downloads of submissions to a folder of results.

`download` lists the files, `layouts` says whose they are, and `learners` joins several downloads.
`collect` reads one learner's files, `job` grades them in one of the `pools`, and the `store` keeps
the result. The `tally` of those results, with the instructor's `adjustments`, becomes the
`gradebook`, the `upload` for the platform and the `page`.
"""
