#!/bin/sh
# Makes every picture here, the games from replays of the expert bot. Run it with `make pictures`.
set -eu
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

dotcade run classic --seed 1 --record "$scratch"
dotcade run survival --level roundup --seed 2 --max-seconds 90 --record "$scratch"
dotcade run pegs --level "big wheel" --mode arcade --seed 1 --record "$scratch"

picture() {
    name=$1 game=$2
    shift 2
    dotcade replay "$scratch/$game"-*.replay --export "$name" "$@"
}

picture classic.gif classic --from 4 --to 10 --size 480x360
picture survival.gif survival --from 2 --to 8 --size 480x360
picture pegs.gif pegs --from 1 --to 5 --size 480x360

picture targets.png classic --from 6 --size 960x720 --xray
picture astar.png survival --from 1 --size 960x720 --only 0
picture table.png survival --from 1 --size 960x720 --only 2
picture greedy.png survival --from 1 --size 960x720 --only 1 --only 4 --only 5
picture physics.png pegs --from 2 --size 960x720 --xray

dotcade search ../../examples/course/trap.lay --export lab.png
dotcade geometry pair --step 15 --export pair.png --size 960x540 --light

DOTCADE_HOME=$scratch SDL_VIDEODRIVER=dummy python designer.py
python learning.py
