// A fixed sequence, so that every run shows the same city. The order of the calls decides it.
let state = 1947;

export const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
export const between = (low, high) => low + random() * (high - low);
export const pick = (list) => list[Math.floor(random() * list.length)];
