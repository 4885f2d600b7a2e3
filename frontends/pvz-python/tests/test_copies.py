import copy
import multiprocessing
import pickle

import gymnasium
import numpy as np
import pytest

from helpers import assert_same, every_id, every_rule_set, legal_choice
from pvz_gym import Game

every_way = pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))], ids=["copy", "pickle"]
)


def play(env, steps):
    random, results = np.random.default_rng(0), []
    for _ in range(steps):
        results.append(env.step(legal_choice(random, env.unwrapped.action_masks())))
        if isinstance(env, gymnasium.Env) and any(results[-1][2:4]):
            results.append(env.reset())
    return tuple(results)


@every_id
@every_way
@pytest.mark.parametrize("num_envs", [None, 3])
def test_a_copy_goes_on_alike_into_later_games(env_id, duplicate, num_envs):
    settings = {"auto_catch": True, "reward": "shaped", "max_episode_steps": 25}
    if num_envs:
        env = gymnasium.make_vec(env_id, num_envs, autoreset_mode="SameStep", **settings)
    else:
        env = gymnasium.make(env_id, **settings)
    env.reset(seed=1)
    play(env, 10)
    twin = duplicate(env)
    assert_same(play(twin, 60), play(env, 60))


@every_rule_set
@every_way
def test_an_imagined_game_keeps_its_future(rules, duplicate):
    game = Game(rules, level=None if rules == "adventure" else "insane", seed=3)
    for sample in range(3):
        game.play(game.ask("random"))
        game = game.imagine(sample)
    twin = duplicate(game)
    while game.outcome is None:
        game.play(0)
        twin.play(0)
        assert_same(twin.observation(), game.observation())


def test_a_pickle_that_plays_differently_is_refused():
    pickled = pickle.dumps(Game(seed=3))
    with pytest.raises(ValueError, match="plays differently"):
        pickle.loads(pickled.replace(b'"seed":3', b'"seed":4'))


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
@pytest.mark.parametrize("env_id", ["pvz/Standard-v0", "pvz/Battles-v0"])
def test_a_used_batch_works_after_fork(env_id):
    # At the fork, every game has just ended.
    envs = gymnasium.make_vec(env_id, 1024, num_threads=2, max_episode_steps=5)
    envs.reset(seed=1)

    def work():
        return play(envs, 5), envs.games()[0].ask("greedy")

    work()
    context = multiprocessing.get_context("fork")
    results = context.Queue()
    child = context.Process(target=lambda: results.put(work()), daemon=True)
    child.start()
    assert_same(results.get(timeout=60), work())
    child.join()
