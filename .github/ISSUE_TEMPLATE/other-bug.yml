name: Other bug
description: The check does not appear, a command fails, or the docs are wrong.
labels: [bug]
body:
  - type: textarea
    id: what
    attributes:
      label: What you did, what happened, and what you expected
    validations:
      required: true
  - type: textarea
    id: doctor
    attributes:
      label: What `interlock --version` and `interlock doctor` print
      render: text
