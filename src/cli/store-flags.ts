import { InputError } from '../errors.js'
import type { StoreOptions } from '../paging/store.js'
import { wholeNumber } from './flags.js'

export const STORE_FLAGS = { 'store-dir': { type: 'string' }, 'store-mb': { type: 'string' } } as const

export function storeOptionsOf(values: { 'store-dir'?: string; 'store-mb'?: string }): StoreOptions {
  if (values['store-dir'] === '') throw new InputError('--store-dir takes a folder.')
  return { storeDir: values['store-dir'], storeMegabytes: wholeNumber('--store-mb', values['store-mb']) }
}
