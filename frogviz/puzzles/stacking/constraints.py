"""Stacking puzzles that are too hard for the tree search, as a CP-SAT model."""

from concurrent.futures import ThreadPoolExecutor, wait

from ortools.sat.python import cp_model

from frogviz.puzzles.board import Place
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Move
from frogviz.puzzles.stacking.trees import Stacks, Tree

# Windows cannot interrupt a wait that has no time limit.
_WAIT_SECONDS = 0.1


class ConstraintModel:
    """The puzzle as constraints: each pad jumps at most once, as far as it has frogs by then."""

    def __init__(self, stacks: Stacks, budget: Budget) -> None:
        board, frogs, target, queen = stacks
        self._model = model = cp_model.CpModel()
        self._frogs, self._budget, self._distance = frogs, budget, board.distance
        self._total = sum(frogs.values())
        self._jumps: dict[Move, cp_model.IntVar] = {}
        for source in frogs:
            budget.check()
            self._jumps |= {
                Move(source, landing): model.new_bool_var("")
                for landing in frogs
                if source != target
                and landing != queen
                and frogs[source] <= board.distance(source, landing) <= self._total - frogs[landing]
            }
        self._stays = {pad: model.new_bool_var("") for pad in frogs}

    def one_stack(self) -> Tree | None:
        """A solution, or None if there is proved to be none."""
        self._balance({pad: self._total * stays for pad, stays in self._stays.items()})
        self._model.add_exactly_one(self._stays.values())
        return self._solve()[0]

    def fewest_stacks(self) -> tuple[Tree, bool]:
        """For a puzzle known to be impossible: a best attempt, and whether it is proved best."""
        left = {pad: self._model.new_int_var(0, self._total, "") for pad in self._frogs}
        for pad, stays in self._stays.items():
            self._model.add(left[pad] == 0).only_enforce_if(~stays)
        self._balance(dict(left))
        self._model.add(sum(left.values()) == self._total)
        self._model.add(sum(self._stays.values()) >= 2)
        self._model.minimize(sum(self._stays.values()))
        forest, proved = self._solve()
        return forest or [], proved

    def _balance(self, left: dict[Place, cp_model.LinearExprT]) -> None:
        """Require that a pad's own frogs, and those that arrive, all leave or all stay."""
        fates = {pad: [stays] for pad, stays in self._stays.items()}
        change: dict[Place, list[cp_model.LinearExprT]] = {pad: [] for pad in self._frogs}
        for (source, landing), chosen in self._jumps.items():
            self._budget.check()
            fates[source].append(chosen)
            change[source].append(-self._distance(source, landing) * chosen)
            change[landing].append(self._distance(source, landing) * chosen)
        for pad, own in self._frogs.items():
            self._model.add_exactly_one(fates[pad])
            self._model.add(cp_model.LinearExpr.sum(change[pad]) + own == left[pad])

    def _solve(self) -> tuple[Tree | None, bool]:
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1  # More would make the answer vary from run to run.
        solver.parameters.max_time_in_seconds = self._budget.seconds_left
        # Linear relaxation and presolve each make 30-frog rows several times slower.
        solver.parameters.linearization_level = 0
        solver.parameters.cp_model_presolve = False
        solver.parameters.catch_sigint_signal = False
        # On a thread, so that Ctrl-C interrupts us and is not mistaken for running out of time.
        with ThreadPoolExecutor(1) as thread:
            try:
                solving = thread.submit(solver.solve, self._model)
                while not wait([solving], _WAIT_SECONDS).done:
                    continue
            finally:
                solver.stop_search()
        status = solving.result()
        if status == cp_model.INFEASIBLE:
            return None, True
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            raise self._budget.out_of_time()
        tree = [move for move, chosen in self._jumps.items() if solver.value(chosen)]
        return tree, status == cp_model.OPTIMAL
