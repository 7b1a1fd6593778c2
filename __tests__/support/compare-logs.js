// Compares two logs as those of one job on a pull request and on its base, with no GitHub and so no diff of commits.

/** `source` is the folder of logwich's modules, from this file: the tests use src/, and bench/ what tsc made of it. */
export async function comparingLogs(source) {
  const { NO_CHECKOUT } = await import(`${source}/checkout/checkout.js`)
  const { analyseLog } = await import(`${source}/pipeline/analyse.js`)
  const { compareWithBase } = await import(`${source}/pipeline/base-comparison.js`)
  const { DEFAULT_SETTINGS } = await import(`${source}/pipeline/settings.js`)
  const { overallAdvice } = await import(`${source}/report/advice.js`)
  const job = { name: 'test', state: 'failure', steps: [] }
  return {
    async analyse(text) {
      const facts = { name: job.name, outcome: 'failure', exitCode: null }
      const options = { settings: DEFAULT_SETTINGS, checkout: NO_CHECKOUT, isToBeCompared: true }
      return (await analyseLog(text, facts, options)).log
    },
    async compare(base, log, isSameLine = () => undefined) {
      const marks = await compareWithBase(
        { job, log },
        { jobs: [job], logs: [{ job, log: base }] },
        () => isSameLine,
      )
      const { failures, failuresOmitted } = log
      return {
        failures,
        advice: overallAdvice(failures, failuresOmitted > 0),
        isExcused: failures.every(({ onBase }) => onBase === 'also-fails'),
        reason: (marks.find(({ proof }) => !proof.holds) ?? marks[0]).proof.reason,
      }
    },
  }
}
