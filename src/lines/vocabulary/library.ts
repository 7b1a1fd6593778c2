/** Code that is not the project's: a dependency, a runtime, or the runner's own files. */
import { Term } from '../term.js'

/** A path in a dependency or a runtime, such as `node_modules/a/b.js`. Test a path with `/`, not a whole line. */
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
  yes: [
    '<frozen os>',
    '[eval]',
    'node:internal/url',
    'ext:core/01_core.js',
    'bun:main',
    'dart:async/zone.dart',
    'https://deno.land/std/assert/mod.ts',
    'internal/modules/cjs/loader.js',
    'internal/process/task_queues.js',
    'internal/timers.js',
    'native',
    '_testmain.go',
    'node_modules/emittery/index.js',
    '/opt/hostedtoolcache/py/lib/python3.12/site-packages/_pytest/main.py',
    '/usr/lib/python3/dist-packages/yaml/parser.py',
    'vendor/phpunit/phpunit/phpunit',
    '.venv/bin/pytest',
    '.tox/py311/bin/pytest',
    '.yarn/releases/yarn-4.1.0.cjs',
    'build/_deps/googletest-src/googletest/src/gtest.cc',
    '/home/runner/work/_temp/1a2b.sh',
    '.terraform/modules/vpc/main.tf',
    '.next/server/webpack-runtime.js',
    '/home/runner/.cargo/registry/src/index/itoa-1.0.11/src/lib.rs',
    '/home/runner/.rustup/toolchains/stable/lib/rustlib/src/rust/library/alloc/src/vec/mod.rs',
    '/home/runner/.m2/repository/shop/parent/1/parent-1.pom',
    '/home/runner/.gradle/init.d/scan.gradle',
    '/home/runner/.nuget/packages/xunit.core/2.4.2/build/xunit.core.targets',
    '/home/runner/.pyenv/versions/3.11.7/bin/python3',
    '/home/travis/.rvm/rubies/ruby-3.1.2/bin/rake',
    '/home/runner/.rbenv/versions/3.1.2/bin/rake',
    '/home/runner/.nvm/nvm.sh',
    '/home/travis/.travis/functions',
    '/home/runner/.pub-cache/hosted/pub.dev/test-1.25.0/lib/test.dart',
    '/home/runner/.cache/ms-playwright/webkit-2413/pw_run.sh',
    '/tmp/bazel/execroot/_main/external/googletest/src/gtest.cc',
    '/home/runner/.cache/bazel/_bazel_runner/0123456789abcdef0123456789abcdef/external/rules_go/go/def.bzl',
    '/opt/tool_cache/node/20.1.0/x64/bin/npm',
    '/var/run/act/actions/actions-checkout@v4/dist/index.js',
    '/home/runner/work/_actions/actions/checkout/v4/dist/index.js',
    '/__w/_tool/Python/3.12.1/x64/bin/python',
    'D:/a/_actions/actions/checkout/v4/dist/index.js',
    '/home/runner/go/pkg/mod/golang.org/x/text@v0.3.0/unicode/norm/iter.go',
    '/usr/share/rubygems-integration/all/gems/jekyll-4.3.1/lib/jekyll/site.rb',
    '/opt/pypy/lib/pypy3.10/unittest/case.py',
    '/usr/lib/ruby/3.1.0/timeout.rb',
    '../../../../src/libsanitizer/asan/asan_malloc_linux.cpp',
    '/src/llvm/compiler-rt/lib/asan/asan_malloc_linux.cpp',
    '../sysdeps/nptl/libc_start_call_main.h',
    '../csu/libc-start.c',
    '/usr/local/go/src/runtime/panic.go',
    '/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/result.rs',
    'library/std/src/panicking.rs',
    'src/libcore/result.rs',
    'library/alloc/src/raw_vec.rs',
    '/usr/lib64/libc.so.6',
    '/usr/include/c++/12/memory',
    '/usr/bin/rake',
    '/usr/local/bundle/bin/rspec',
    '/lib/x86_64-linux-gnu/libc.so.6',
    '/nix/store/1a2b-stdenv-linux/setup',
    '/opt/homebrew/include/zlib.h',
    '/Library/Developer/CommandLineTools/usr/include/c++/v1/vector',
    '/Applications/Xcode.app/Contents/Developer/usr/bin/make',
    'C:/Program Files/dotnet/sdk/8.0.100/NuGet.targets',
  ],
  no: ['src/vendors/list.ts', 'app/_actions/save.ts'],
})

/** A class of the JVM's or .NET's own library. Test its qualified name, as a frame gives it. */
export const RUNTIME_CLASS = new Term({
  patterns: [/^(?:javax?|jdk|sun|kotlinx?|scala|groovy|clojure)\./],
  yes: [
    'java.util.ArrayList',
    'jdk.internal.reflect.NativeMethodAccessorImpl',
    'sun.reflect.NativeMethodAccessorImpl',
    'kotlin.coroutines.jvm.internal.BaseContinuationImpl',
    'scala.collection.immutable.List',
    'groovy.lang.Closure',
    'clojure.lang.AFn',
  ],
  no: ['javadoc.Main'],
})

/** A class of a well-known library, such as JUnit. In that library's own repository, it is the project's. */
export const LIBRARY_CLASS = new Term({
  patterns: [
    /^(?:junit|io\.kotest|org\.(?:junit|opentest4j|testng|scalatest|spockframework))\./, // test runners
    /^org\.(?:assertj|hamcrest|mockito)\./, // assertions and mocks
    /^(?:worker\.org|org\.(?:gradle|apache|springframework|hibernate|codehaus|eclipse))\./,
    /^(?:com\.(?:sun|google|fasterxml)|io\.netty)\./,
    /^(?:Microsoft|System|Xunit|NUnit)\./,
  ],
  includes: [RUNTIME_CLASS],
  yes: [
    'junit.framework.TestCase',
    'io.kotest.matchers.ShouldKt',
    'org.junit.Assert',
    'org.opentest4j.AssertionFailedError',
    'org.testng.Assert',
    'org.scalatest.Assertions',
    'org.spockframework.runtime.SpockRuntime',
    'org.assertj.core.api.AbstractAssert',
    'org.hamcrest.MatcherAssert',
    'org.mockito.Mockito',
    'worker.org.gradle.process.internal.worker.GradleWorkerMain',
    'org.gradle.launcher.Main',
    'org.apache.maven.cli.MavenCli',
    'org.springframework.boot.SpringApplication',
    'org.hibernate.internal.SessionImpl',
    'org.codehaus.plexus.classworlds.launcher.Launcher',
    'org.eclipse.aether.internal.impl.DefaultArtifactResolver',
    'com.sun.tools.javac.main.Main',
    'com.google.common.base.Preconditions',
    'com.fasterxml.jackson.databind.ObjectMapper',
    'io.netty.channel.nio.NioEventLoop',
    'Microsoft.Extensions.Hosting.Internal.Host',
    'System.Int32',
    'Xunit.Assert',
    'NUnit.Framework.Assert',
  ],
  no: ['shop.CartTest'],
})

/** A line of a stack trace, in any language. */
export const STACK_FRAME = new Term({
  patterns: [
    /^\s*File "|^\S+(?: \S+>)?:\d+: in /, // Python, pytest
    /^\s*(?:at \S|from \S+:\d|# \S+:\d|\d+: +\S|#\d+ )/, // most runtimes, Ruby, RSpec, Rust, sanitizers
  ],
  yes: [
    '  File "shop/a.py", line 2',
    'geo.py:2: in ratio',
    '    at sync (node_modules/gensync/index.js:89:14)',
    "\tfrom bin/a.rb:1:in `<main>'",
    "     # ./lib/slug.rb:7:in `make'",
    '   2: shop::flaky',
    '    #3  0x55c1fdfcb1f5 in a',
  ],
  no: ['from shop import cart'],
})

/** A frame's path stands in Python's quotes, or before its line number. */
const FRAME_PATH = /(?<=File ")[^"]+|(?<![^\s(])[^\s(]+(?=:\d|\(\d)/

/** Whether a line is a stack frame in code that is not the project's. */
export function isLibraryFrame(line: string): boolean {
  if (!STACK_FRAME.test(line)) return false
  const path = FRAME_PATH.exec(line)?.[0] ?? ''
  return LIBRARY_CLASS.test(line.replace(/^\s*at /, '')) || LIBRARY_PATH.test(path.replaceAll('\\', '/'))
}
