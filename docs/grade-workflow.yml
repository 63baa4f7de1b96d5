# Save as .github/workflows/grade.yml in each learner's repository. Replace OWNER with yours.
name: Grade
on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Get the instructor's course
        uses: actions/checkout@v4
        with:
          repository: OWNER/course
          path: .course
          persist-credentials: false
      - uses: OWNER/eigengrade@main
        with:
          course: .course
