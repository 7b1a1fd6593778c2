name: Bug report
description: A wrong or missing report, or a crash.
body:
  - type: markdown
    attributes:
      value: |
        `docs/troubleshooting.md` explains the warnings, and why a comment may not appear.

        **If logwich leaked a secret, do not report it here.** Follow `SECURITY.md`, which the Security tab shows.

        Redaction can miss a secret, so read all that you paste or attach.
  - type: textarea
    id: problem
    attributes:
      label: What happened, and what did you expect?
    validations:
      required: true
  - type: input
    id: version
    attributes:
      label: Version
      description: >-
        What `logwich --version` prints. For the Action, the line of the job's "Set up job" step that names logwich
        and its commit.
    validations:
      required: true
  - type: textarea
    id: set-up
    attributes:
      label: Set-up
      description: >-
        The workflow's triggers, permissions, runner and logwich step. Or the command line, the operating system
        and the version of Node.
      render: text
    validations:
      required: true
  - type: textarea
    id: explain
    attributes:
      label: Output of --explain
      description: >-
        Repeat your command with the flag, as in `logwich build.log --explain 2> explain.txt`, and paste that file.
        For the Action, re-run the job with "Enable debug logging" and paste the logwich step's `##[debug]` lines.
      render: text
  - type: textarea
    id: log
    attributes:
      label: Redacted log
      description: >-
        Attach `full.log` from the step's artifact. Or run `logwich build.log --store --store-dir redacted`,
        and attach the `.log` file in `redacted/v1`.
        Add `--redact-env NAME` for each variable that holds a secret.
  - type: checkboxes
    id: checked
    attributes:
      label: Before you post
      options:
        - label: I have read what I pasted and attached, and it holds no secret.
          required: true
