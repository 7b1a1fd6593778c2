const { formatPrice } = require('../src/price')

describe.each([
  ['EUR', '€'],
  ['GBP', '£'],
  ['USD', '$'],
])('prices in %s', (currency, symbol) => {
  test.each([
    [0, '0.00'],
    [5, '0.05'],
    [1999, '19.99'],
    [100000, '1000.00'],
  ])('formats %i cents', (cents, text) => {
    expect(formatPrice(cents, { currency })).toBe(symbol + text)
  })
})
