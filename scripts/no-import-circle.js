// An ESLint rule: no file may import, by way of others, itself. Unlike the usual plugins' rule, it counts imports of
// types too, since a circle of those is as hard to read.
import fs from 'node:fs'
import path from 'node:path'
import ts from 'typescript'

const importsByFile = new Map()
const resolve = (file, specifier) => path.resolve(path.dirname(file), specifier.replace(/\.js$/, '.ts'))

function importsOf(file) {
  if (!importsByFile.has(file)) {
    const { importedFiles } = ts.preProcessFile(fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '')
    const own = importedFiles.map(({ fileName }) => fileName).filter((name) => name.startsWith('.'))
    importsByFile.set(
      file,
      own.map((name) => resolve(file, name)),
    )
  }
  return importsByFile.get(file)
}

/** The shortest chain of imports from one file to another, or undefined. */
function chainBetween(from, to) {
  const chains = new Map([[from, [from]]])
  for (const [file, chain] of chains) {
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next])
  }
  return chains.get(to)
}

export const noImportCircle = {
  create(context) {
    const check = ({ source }) => {
      const chain =
        source?.value?.startsWith('.') &&
        chainBetween(resolve(context.filename, source.value), context.filename)
      const names = chain && chain.map((file) => path.relative(context.cwd, file))
      if (names)
        context.report({ node: source, message: `This import closes a circle: ${names.join(' → ')}` })
    }
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check }
  },
}
