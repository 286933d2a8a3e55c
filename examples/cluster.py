"""Plays games on a Dask cluster. Give `Client` a scheduler's address to use other machines.

pip install distributed; python examples/cluster.py
"""

from distributed import Client

import dotcade

if __name__ == "__main__":
    with Client(n_workers=2, host="127.0.0.1", dashboard_address=None) as client:
        results = dotcade.run("pegs", bot="novice", games=20, executor=client.get_executor())
    print(dotcade.standing(results))
