name: Wrong verdict
description: Interlock passed what it should hold, or holds what it should pass.
labels: [bug]
body:
  - type: textarea
    id: snapshot
    attributes:
      label: Snapshot
      description: |
        Run `interlock snapshot PR --out snapshot.json` before the pull request changes, and drop the file here.
        Credentials are redacted, but comments, file names and any code that they quote are not. Read it first if the repository is private.
    validations:
      required: true
  - type: textarea
    id: replay
    attributes:
      label: What `interlock replay snapshot.json` prints
      render: text
    validations:
      required: true
  - type: textarea
    id: expected
    attributes:
      label: The result that you expected, and why
      placeholder: RESULT=CLEAN, because the only thread was answered and resolved.
    validations:
      required: true
  - type: input
    id: version
    attributes:
      label: Version
      description: The Action's tag, or what `interlock --version` prints.
    validations:
      required: true
