"""Things that are handled at the table."""

from __future__ import annotations

from sound.synth import Rng, Wave, burst, decay, layer, noise, ring, swell


def _table(rng: Rng) -> Wave:
    """The thud of the felted table top under anything that lands."""
    return ring(rng, [(135, 0.022, 1), (218, 0.016, 0.7), (347, 0.011, 0.5)])


def pebble(rng: Rng, pitch: float = 1) -> Wave:
    modes = [(940, 0.009, 0.8), (1570, 0.007, 1), (2630, 0.005, 0.7), (4100, 0.003, 0.4)]
    body = ring(rng, [(hertz * pitch, fall, strength) for hertz, fall, strength in modes], 0.12)
    return layer([(0, 1, body), (0, 0.5, burst(rng, 700 * pitch, 5000 * pitch, 0.004))])


def stone(rng: Rng) -> Wave:
    return layer([
        (0, 1, _table(rng)), (0, 0.7, pebble(rng, 0.6)), (rng.uniform(0.025, 0.04), 0.22, pebble(rng, 0.75)),
        (0.004, 0.09, burst(rng, 500, 3000, 0.03)),
    ])  # fmt: skip


def wood(rng: Rng) -> Wave:
    knock = ring(rng, [(410, 0.022, 1), (735, 0.016, 0.8), (1190, 0.01, 0.55), (2080, 0.006, 0.3)])
    return layer([(0, 1, knock), (0, 0.6, _table(rng)), (0, 0.3, burst(rng, 600, 4500, 0.003))])


def card(rng: Rng) -> Wave:
    slide = rng.uniform(0.05, 0.08)
    return layer([
        (0, 0.16, noise(rng, slide, 1500, 6000) * swell(slide, 0.8)),
        (slide - 0.012, 0.6, burst(rng, 400, 4500, 0.008)),
        (slide - 0.012, 0.35, _table(rng)),
    ])  # fmt: skip


def flip(rng: Rng) -> Wave:
    air = noise(rng, 0.12, 500, 2800) * swell(0.12, 0.6)
    return layer([(0, 0.5, burst(rng, 1800, 7000, 0.004)), (0, 0.14, air), (0.06, 0.8, card(rng))])


def shuffle(rng: Rng) -> Wave:
    riffle = [
        (0.46 * (n / 34) ** 0.8 + rng.uniform(0, 0.005), rng.uniform(0.2, 0.55), burst(rng, 900, 5500, 0.0035))
        for n in range(34)
    ]
    return layer([*riffle, (0, 0.08, noise(rng, 0.55, 600, 4000) * swell(0.55)), (0.5, 0.9, card(rng))])


def cloth(rng: Rng) -> Wave:
    folds = []
    for index in range(6):
        seconds = rng.uniform(0.08, 0.16)
        rub = noise(rng, seconds, 250, rng.uniform(1400, 3600)) * swell(seconds, 0.35)
        folds.append((index * 0.04 + rng.uniform(0, 0.02), rng.uniform(0.4, 1), rub))
    return layer(folds)


def glass(rng: Rng) -> Wave:
    def clink() -> Wave:
        return ring(rng, [(2480, 0.055, 1), (4130, 0.035, 0.6), (6420, 0.02, 0.35), (8900, 0.01, 0.2)], 0.1)

    return layer([(0, 1, clink()), (0, 0.3, _table(rng)), (rng.uniform(0.045, 0.075), 0.35, clink())])


def coin(rng: Rng) -> Wave:
    chink = ring(rng, [(2140, 0.07, 0.7), (2163, 0.07, 0.5), (3690, 0.06, 0.9), (5010, 0.04, 0.6), (7480, 0.025, 0.4)])
    gap = rng.uniform(0.055, 0.075)
    bounces = [(gap * at, gain, chink) for at, gain in ((0, 1), (1, 0.55), (1.7, 0.3), (2.2, 0.15))]
    return layer([*bounces, (0, 0.5, _table(rng)), (0, 0.4, burst(rng, 2500, 9000, 0.002))])


def dice(rng: Rng) -> Wave:
    gap = rng.uniform(0.04, 0.06)
    clacks = [(gap * at, gain, pebble(rng, 1.35)) for at, gain in ((0, 1), (1, 0.45), (1.75, 0.2))]
    return layer([*clacks, (0, 0.6, _table(rng))])


def dice_rim(rng: Rng) -> Wave:
    rim = ring(rng, [(290, 0.028, 0.8), (560, 0.02, 1), (985, 0.013, 0.7)])
    return layer([(0, 1, rim), (0, 0.7, pebble(rng, 1.2))])


def step(rng: Rng) -> Wave:
    tap = ring(rng, [(520, 0.011, 1), (1130, 0.007, 0.5), (1900, 0.004, 0.25)], 0.1)
    return layer([(0, 1, tap), (0, 0.5, _table(rng)), (0, 0.1, burst(rng, 900, 4000, 0.01))])


def lift(rng: Rng) -> Wave:
    return layer([(0, 0.3, noise(rng, 0.09, 700, 3200) * swell(0.09, 0.25)), (0, 0.4, ring(rng, [(620, 0.008, 1)]))])


def click(rng: Rng) -> Wave:
    latch = ring(rng, [(1250, 0.005, 1), (2700, 0.003, 0.6), (480, 0.009, 0.6)], 0.04)
    return layer([(0, 1, latch), (0, 0.2, burst(rng, 2000, 7000, 0.0015)), (0.035, 0.3, latch)])


def tick(rng: Rng) -> Wave:
    return layer([(0, 1, ring(rng, [(1850, 0.006, 1), (3300, 0.003, 0.5), (900, 0.01, 0.3)], 0.03))])


def refuse(rng: Rng) -> Wave:
    """Two dull knocks, the second one lower."""
    knocks = [ring(rng, [(hertz, 0.035, 1), (hertz * 2.1, 0.02, 0.5)], 0.02) for hertz in (250, 196)]
    return layer([(0, 1, knocks[0]), (0.11, 1, knocks[1])])


def hit(rng: Rng) -> Wave:
    """A pick striking rock."""
    steel = ring(rng, [(1320, 0.045, 0.7), (2210, 0.035, 0.6), (3570, 0.02, 0.4)])
    return layer([(0, 1, stone(rng)), (0, 0.8, steel), (0, 0.4, noise(rng, 0.2, 100, 1400) * decay(0.2, 0.03))])


def seat(rng: Rng) -> Wave:
    """Thick cardboard clicking home between its neighbours."""
    board = ring(rng, [(330, 0.012, 1), (690, 0.008, 0.8), (1450, 0.005, 0.6), (2900, 0.003, 0.4)])
    scuff = noise(rng, 0.04, 700, 3500) * swell(0.04, 0.8)
    snap = burst(rng, 1200, 6500, 0.002)
    return layer([(0, 0.08, scuff), (0.03, 1, board), (0.03, 0.55, snap), (0.03, 0.6, _table(rng))])


def slide(rng: Rng) -> Wave:
    """Cardboard pushed over felt."""
    seconds = rng.uniform(0.22, 0.3)
    return noise(rng, seconds, 350, 2400) * swell(seconds, 0.25) * (1 + 0.2 * noise(rng, seconds, 20, 70))


def cube(rng: Rng) -> Wave:
    knock = ring(rng, [(980, 0.01, 1), (1720, 0.007, 0.8), (2950, 0.004, 0.45)], 0.1)
    gap = rng.uniform(0.04, 0.06)
    return layer([(0, 1, knock), (0, 0.35, _table(rng)), (gap, 0.35, knock), (gap * 1.7, 0.12, knock)])


def nugget(rng: Rng) -> Wave:
    """A lump of soft, heavy metal."""
    lump = ring(rng, [(760, 0.016, 0.8), (1830, 0.022, 1), (3120, 0.016, 0.55), (4870, 0.009, 0.3)], 0.09)
    return layer([(0, 1, lump), (0, 0.9, _table(rng)), (rng.uniform(0.04, 0.06), 0.28, lump)])


def rattle(rng: Rng) -> Wave:
    """Stones stirred in a bag."""
    knocks = [(at, rng.uniform(0.3, 1), pebble(rng, rng.uniform(0.7, 1.4))) for at in rng.beta(1.6, 2, 16) * 0.34]
    return layer([*knocks, (0, 0.12, cloth(rng))])
