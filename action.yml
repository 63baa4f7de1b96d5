name: eigengrade
description: Grade a learner's repository against the instructor's own copy of the course.

inputs:
  submission:
    description: The folder with the learner's checkout.
    default: .
  course:
    description: The folder with the instructor's course. By default, the one in this action's repository.
    default: ""
  exercise:
    description: Grade only these exercises or assignments, with spaces between their names.
    default: ""
  seed:
    description: For generated cases. By default each run has its own.
    default: ""

runs:
  using: composite
  steps:
    - shell: bash
      # Inputs reach the script as variables, so that none of them is read as code.
      env:
        SUBMISSION: ${{ inputs.submission }}
        COURSE: ${{ inputs.course }}
        EXERCISE: ${{ inputs.exercise }}
        SEED: ${{ inputs.seed }}
      # -I keeps the working directory, which is the learner's, off Python's path.
      run: |
        set -f
        chosen=()
        for name in $EXERCISE; do chosen+=(--exercise "$name"); done
        venv="$RUNNER_TEMP/eigengrade"
        python3 -I -m venv "$venv"
        "$venv/bin/python" -I -m pip install --quiet "$GITHUB_ACTION_PATH"
        "$venv/bin/python" -I -m grader --format github --hand-in "$SUBMISSION" \
          --course "${COURSE:-$GITHUB_ACTION_PATH}" --seed "${SEED:-$GITHUB_RUN_ID}" \
          "${chosen[@]}"
