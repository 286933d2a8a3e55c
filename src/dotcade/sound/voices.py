"""The instruments."""

from dotcade.sound.synth import Voice

PURE = Voice([1.0])
SOFT = Voice([1.0, 0.2, 0.12, 0.03])
BELL = Voice([1.0, 0.45, 0.0, 0.22, 0.0, 0.08])
HOLLOW = Voice([1.0, 0.0, 0.33, 0.0, 0.17, 0.0, 0.08])
BUZZ = Voice([1 / number for number in range(1, 10)])
