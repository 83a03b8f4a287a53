"""Run the trials of the strategy page, and write their results. The same seed gives the same file."""

import argparse
import json
import os
from functools import partial
from multiprocessing import get_context
from multiprocessing.pool import Pool
from pathlib import Path

from toccat_site.figures.trials import FILE, MaximResult, PlanResult, Results, Tally

from .cases import Case, cases_in_circuit, try_case
from .maxims import MAXIMS
from .openings import throws_with_a_choice, try_opening
from .plan import wins_game, with_one_more

SEED = 1769
POSITIONS = 1000
MOST_CIRCUITS, CIRCUITS_AT_ONCE = 6000, 100
OPENING_GAMES = 400
PLAN_HABITS = 3
HEAT_GAMES = 600
FINALISTS, FINAL_GAMES = 4, 2500
KEPT_FOR_REPLAY = 20


def find_cases(pool: Pool, seed: int) -> dict[int, list[Case]]:
    found: dict[int, list[Case]] = {maxim: [] for maxim in MAXIMS}
    for first in range(0, MOST_CIRCUITS, CIRCUITS_AT_ONCE):
        lacking = [maxim for maxim in MAXIMS if len(found[maxim]) < POSITIONS]
        circuits = range(first, first + CIRCUITS_AT_ONCE)
        for cases in pool.map(partial(cases_in_circuit, seed, lacking), circuits):
            for case in cases:
                found[case.maxim].append(case)
    return {maxim: cases[:POSITIONS] for maxim, cases in found.items()}


def try_maxims(pool: Pool, seed: int) -> dict[str, MaximResult]:
    tried: dict[str, MaximResult] = {}
    for maxim, cases in find_cases(pool, seed).items():
        print(f"Maxim {maxim}: {len(cases)} positions", flush=True)
        tried[str(maxim)] = {
            "agreed": sum(case.agreed for case in cases),
            "first_cases": [(case.circuit, str(case)) for case in cases[:KEPT_FOR_REPLAY]],
            "differences": pool.map(partial(try_case, seed), cases, chunksize=10),
        }
    return tried


def try_openings(pool: Pool, seed: int) -> dict[str, list[float]]:
    print("The opening throws", flush=True)
    return {
        str(throw): pool.map(partial(try_opening, seed, throw), range(OPENING_GAMES), chunksize=10)
        for throw in throws_with_a_choice()
    }


def choose_plan(pool: Pool, seed: int) -> PlanResult:
    """Add the habit that wins most, three times over. Then measure the plan with fresh dice."""
    print("The plan", flush=True)

    def tally(stage: str, habits: list[str], games: int) -> Tally:
        wins = pool.map(partial(wins_game, f"{seed} {stage}", habits), range(games), chunksize=25)
        first_games = "".join("W" if won else "L" for won in wins[:KEPT_FOR_REPLAY])
        return {"habits": habits, "games": games, "won": sum(wins), "first_games": first_games}

    def best_first(stage: str, entrants: list[list[str]], games: int) -> list[Tally]:
        return sorted((tally(stage, each, games) for each in entrants), key=lambda each: -each["won"])

    plan: list[str] = []
    heats, finals = [], []
    for _ in range(PLAN_HABITS):
        heat = best_first("heats", with_one_more(plan), HEAT_GAMES)
        final = best_first("finals", [each["habits"] for each in heat[:FINALISTS]], FINAL_GAMES)
        plan = final[0]["habits"]
        heats += heat
        finals += final
    steps = [tally("steps", plan[:count], FINAL_GAMES) for count in range(PLAN_HABITS + 1)]
    return {"heats": heats, "finals": finals, "steps": steps}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    parser.add_argument("--out", type=Path, default=FILE)
    options = parser.parse_args()
    os.environ["OMP_NUM_THREADS"] = "1"  # Each new process has a core, and its NumPy must keep to that one.
    with get_context("spawn").Pool(options.processes) as pool:
        found: Results = {
            "seed": options.seed,
            "maxims": try_maxims(pool, options.seed),
            "openings": try_openings(pool, options.seed),
            "plan": choose_plan(pool, options.seed),
        }
    options.out.write_text(json.dumps(found, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main()
