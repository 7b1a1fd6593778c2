import type { Rule } from '../choice.js'
import type { Place } from '../format.js'
import { baseName } from '../locating/paths.js'

const keyOf = ({ path, line }: Place): string => `${baseName(path)}:${line}`

export const reportedInFull: Rule = {
  name: 'reported-in-full',
  reason: 'It is only listed here, and was reported in full elsewhere.',
  apply(choice) {
    const reported = choice.open('reported')
    if (reported.length === 0) return
    const tools = new Set(reported.map(({ tool }) => tool))
    const places = new Set(reported.flatMap((candidate) => candidate.places.map(keyOf)))
    choice.drop(
      choice
        .open('listed')
        .filter(({ tool, failsRun, places: [place] }) =>
          place ? tools.has(tool) || places.has(keyOf(place)) : !failsRun,
        ),
    )
  },
}
