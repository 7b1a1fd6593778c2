/** Code that is not the project's: a dependency, a runtime, or the runner's own files. */
import { Term } from '../term.js'

/** Of a path with `/`, not of a whole line. */
export const LIBRARY_PATH = new Term({
  patterns: [
    // Not a file at all.
    /^(?:<|\[|(?:node|ext|bun|dart|https?):|internal\/(?:modules|process|timers)|native$|_testmain\.go)/,
    // Installed or built within the project.
    /(?:^|\/)(?:node_modules|site-packages|dist-packages|vendor|\.?venv|\.tox|\.yarn|_deps|_temp)\//,
    /(?:^|\/)\.(?:terraform|next)\//,
    // Installed for the user. act and Bazel keep their workspaces in the cache.
    /\/\.(?:cargo|rustup|m2|gradle|nuget|pyenv|rvm|rbenv|nvm|travis|pub-cache)\//,
    /\/\.cache\/(?!act\/|bazel\/)|(?:\/execroot\/[\w-]+|\/[\da-f]{32})\/external\//,
    // The runner's. Projects have folders named `_actions` too.
    /\/(?:hostedtoolcache|tool_cache|act\/actions)\/|(?:\/_?work|\/__w|:\/a)\/_(?:actions|tool)\//,
    // Runtimes and their packages.
    /\/(?:pkg\/mod|gems|lib\/(?:python|pypy)[\d.]*|lib\/ruby|libsanitizer|compiler-rt|sysdeps|csu)\//,
    /\/go[\d.-]{0,10}\/src\/(?![\w-]{1,40}\.)|@v\d+\.\d+\.\d[\w.+-]{0,60}\//,
    /^\/rustc\/|^(?:library\/|(?:src\/)?lib)(?:core|std|alloc)\//,
    // The system's.
    /^\/(?:usr\/(?:local\/)?(?:lib|lib64|include|share|bin|bundle)|lib|nix\/store|opt\/homebrew)\//,
    /^\/(?:Library|Applications)\/|^[A-Z]:\/Program Files/,
  ],
  yes: [],
  no: ['src/vendors/list.ts', 'app/_actions/save.ts'],
})

/** Of a class's qualified name, as a frame of the JVM or .NET gives it. */
export const RUNTIME_CLASS = new Term({
  patterns: [/^(?:javax?|jdk|sun|kotlinx?|scala|groovy|clojure)\./],
  yes: ['java.util.ArrayList'],
  no: ['javadoc.Main'],
})

/** Likewise. These projects have builds of their own too, in which their classes are the project's. */
export const LIBRARY_CLASS = new Term({
  patterns: [
    /^(?:junit|io\.kotest|org\.(?:junit|opentest4j|testng|scalatest|spockframework))\./, // test runners
    /^org\.(?:assertj|hamcrest|mockito)\./, // assertions and mocks
    /^(?:worker\.org|org\.(?:gradle|apache|springframework|hibernate|codehaus|eclipse))\./,
    /^(?:com\.(?:sun|google|fasterxml)|io\.netty)\./,
    /^(?:Microsoft|System|Xunit|NUnit)\./,
  ],
  includes: [RUNTIME_CLASS],
  yes: [],
  no: ['shop.CartTest'],
})
