import { Term } from '../term.js'

export const DISK_KEYWORDS = [
  'no space left',
  'enospc',
  'disk quota',
  'enough space',
  'enough free',
  'disk space',
]

/** Linux also reports a lack of file watchers as `ENOSPC`, which is no full disk. */
export const DISK_FULL = new Term({
  words: [
    /no space left on device|disk quota exceeded(?! for)|not enough space on the disk/, // Unix, Windows
    /running out of disk space|don't have enough free space in/, // GitHub's runner, apt
    /enospc(?=: (?!system limit))|code enospc/, // Node, npm
  ],
  yes: [
    "cp: error writing '/dev/full': No space left on device",
    "cp: error writing 'build/shop.tar': Disk quota exceeded",
    'java.io.IOException: There is not enough space on the disk',
    'You are running out of disk space. The runner will stop working when the machine runs out of disk space.',
    "E: You don't have enough free space in /var/cache/apt/archives/.",
    'Error: ENOSPC: no space left on device, write',
    'npm error code ENOSPC',
  ],
  no: [
    'QuotaError: disk quota exceeded for user 7',
    'Error: ENOSPC: System limit for number of file watchers reached',
    'a.c:3:9: error: ‘ENOSPC’ undeclared',
  ],
})

/** Errors such as `could not create` that a full disk causes, though they do not name it. */
export const WRITE_FAILED = new Term({
  words: [
    /error (?:while )?(?:writing|copying|creating)|no such file or directory/,
    /(?:could not|cannot|unable to|failed to) (?:create|write|copy|extract)/,
  ],
  yes: [
    "cp: error writing 'build/shop.tar'",
    "install: error copying 'shop' to '/usr/bin/shop'",
    'Failed to create assembly: Error creating assembly archive shop',
    'cat: build/shop.tar: No such file or directory',
    "fatal: could not create work tree dir 'shop'",
    'tar: shop.tar: Cannot write',
    'error: unable to write file src/cart.js',
    "fatal: failed to copy file to 'shop/.git/objects/pack/a.pack'",
    'Failed to extract archive: shop-1.0-py3-none-any.whl',
  ],
  no: ['error: could not compile `shop`'],
})
