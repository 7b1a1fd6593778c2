/** Why a candidate is shown, dropped or confirmed, as `--explain` prints it. */
export const REASONS = {
  'passing-step': 'Its step passed.',
  'tolerated-step': 'Its action says that its step may fail, or the job names others or set up more tools.',
  'earlier-command': 'It was printed before the command that failed.',
  'passed-on-retry': 'The test passed when its runner tried it again.',
  'in-passing-tests': 'It was printed within a test run that passed.',
  'restated-by-logwich': 'logwich ran in this step, with the checkout, and its FAIL lines stand for it.',
  'after-syntax-error': 'The compiler had already failed to parse this line.',
  'reported-in-full': 'It is only listed here, and was reported in full elsewhere.',
  'read-twice': 'Another format read the same words on the same line.',
  'listed-as-failed': 'Its test may have expected this, but the runner lists that test as failed.',
  'last-error': 'It is a trace or a shell error with which a failed program ends, so it counts as reported.',
  'full-disk': 'A full disk counts as reported, and failed writes and stack traces follow from it.',
  stopped: 'The step was stopped before it ended.',
  'no-verdict': 'Nothing says that the run failed, and the log does not end with this error.',
  'exit-status': 'Nothing says why the step failed, so the exit code or the innermost wrapper stands.',
  'follow-on-step': 'A later step that fails in silence is a consequence, such as an upload with no files.',
  'in-test-report': 'A test report has this test as failed, and the log lacks it or says less.',
  'restated-by-report': 'The failed tests of a test report explain it.',
  'same-test': 'It is a further error of a test that a test report has, and is shown with the first.',
  'reported-by-tool': 'A tool reported it as a failure, and nothing took that back.',
  'best-guess': 'It scores highest and above zero, or it is in one list with the guess that does.',
  outscored: 'Another candidate explains the failure better.',
}

export type Reason = keyof typeof REASONS
