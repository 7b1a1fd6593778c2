const { shipping, subtotal } = require('../src/cart')

describe('subtotal', () => {
  test.each(Array.from({ length: 250 }, (_, quantity) => quantity))('adds up %i items', (quantity) => {
    expect(subtotal([{ cents: 250, quantity }])).toBe(250 * quantity)
  })
})

describe('shipping', () => {
  test('costs 4.95 on a small order', () => {
    expect(shipping([{ cents: 999, quantity: 1 }])).toBe(495)
  })

  test('is free from 50.00', () => {
    expect(shipping([{ cents: 2500, quantity: 2 }])).toBe(0)
  })
})
