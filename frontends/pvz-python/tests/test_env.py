import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import pvz_gym
from helpers import assert_same, every_id, legal_choice, play_out


def game_seeds(env, seed, count):
    env.reset(seed=seed)
    seeds = []
    for _ in range(count):
        seeds.append(env.unwrapped.game().seed)
        env.reset()
    return seeds


@every_id
@pytest.mark.parametrize("settings", [{}, {"auto_catch": True}, {"scaled": True}])
def test_gymnasium_finds_nothing_to_warn_of(env_id, settings):
    check_env(gymnasium.make(env_id, on_illegal="pass", **settings).unwrapped)


@pytest.mark.parametrize(
    ("env_id", "actions", "planes", "scalars"),
    [
        ("pvz/Standard-v0", 161, 24, 6),
        ("pvz/Outbreak-v0", 183, 78, 6),
        ("pvz/Siege-v0", 678, 67, 83),
        ("pvz/Battles-v0", 834, 112, 435),
    ],
)
def test_the_spaces_of_a_version_stay_as_they_are(env_id, actions, planes, scalars):
    env = gymnasium.make(env_id)
    assert env.action_space.n == actions
    assert env.observation_space["planes"].shape == (planes, 4, 9)
    assert env.observation_space["scalars"].shape == (scalars,)


@every_id
def test_actions_and_commands_turn_into_each_other(env_id):
    env = gymnasium.make(env_id).unwrapped
    commands = [env.action_to_command(action) for action in range(env.action_space.n)]
    assert commands[:3] == ["none", "add sunflower 0 0", "add sunflower 1 0"]
    assert [env.command_to_action(line) for line in commands] == list(range(len(commands)))
    assert env.command_to_action(" ADD  p 7 3") == 64
    with pytest.raises(ValueError, match="there is no action -1"):
        env.action_to_command(-1)
    with pytest.raises(ValueError, match="Not a move"):
        env.command_to_action("cheatPlant p 0 0")


@every_id
def test_results_are_in_their_spaces_and_never_change(env_id):
    env, random = gymnasium.make(env_id), np.random.default_rng(0)
    results = play_out(env, lambda: legal_choice(random, env.unwrapped.action_masks()), seed=0)
    copies = copy.deepcopy(results)
    play_out(env, lambda: 0, seed=1)
    assert_same(tuple(results), tuple(copies))
    for observation, *_, info in results:
        assert observation in env.observation_space
        assert info["action_mask"].dtype == np.int8
        assert info["action_mask"][0] == 1
        assert not info["illegal_action"]


@every_id
@pytest.mark.parametrize("action", ["masked", -1, 10**6])
def test_an_illegal_action_passes_and_says_so(env_id, action):
    env, twin = gymnasium.make(env_id), gymnasium.make(env_id)
    _, info = env.reset(seed=3)
    twin.reset(seed=3)
    action = info["action_mask"].argmin() if action == "masked" else action
    with pytest.warns(UserWarning, match="an illegal action was taken"):
        *result, info = env.step(action)
    *passed, passed_info = twin.step(0)
    assert_same(tuple(result), tuple(passed))
    assert (info["illegal_action"], passed_info["illegal_action"]) == (True, False)
    # Any warning fails a test.
    assert env.step(-1)[4]["illegal_action"]


def test_an_illegal_action_can_raise_and_then_changes_nothing():
    env = gymnasium.make("pvz/Standard-v0", on_illegal="raise")
    env.reset(seed=0)
    env.step(1)
    for action, message in [(34, "a Peashooter costs 50"), (161, "there is no action 161")]:
        with pytest.raises(ValueError, match=message):
            env.step(action)
    assert env.unwrapped.game().cycle == 1


def test_passing_declines_a_pick():
    env, game = gymnasium.make("pvz/Siege-v0"), pvz_gym.Game("siege", seed=4)
    env.reset(options={"game_seed": 4})
    assert 0 not in game.legal_moves()
    offer = [game.action_to_command(it).removeprefix("pick ") for it in game.legal_moves()]
    assert set(str(game).split("take? ")[1].strip().split(", ")) == set(offer)
    game.play("pick none")
    assert_same(env.step(0)[0], game.observation())


def test_auto_catch_catches_and_has_no_actions_for_it():
    env = gymnasium.make("pvz/Standard-v0", auto_catch=True)
    assert env.action_space.n == 1 + 4 * 32
    env.reset(seed=0)
    for _ in range(5):
        env.step(0)
    assert env.unwrapped.game().coins == 60


def test_a_seed_starts_a_stream_of_scattered_games():
    env = gymnasium.make("pvz/Standard-v0")
    assert game_seeds(env, 5, 3) == game_seeds(env, 5, 3)
    seeds = sorted(seed for stream in range(10) for seed in game_seeds(env, stream, 20))
    assert np.diff(seeds).min() > 10**6
    assert game_seeds(env, 2**70 + 1, 2) != game_seeds(env, 2, 2)


def test_unseeded_environments_differ():
    one, other = (game_seeds(gymnasium.make("pvz/Standard-v0"), None, 1) for _ in range(2))
    assert one != other


def test_setting_np_random_starts_a_new_stream_at_any_time():
    fresh, used = gymnasium.make("pvz/Standard-v0"), gymnasium.make("pvz/Standard-v0")
    used.reset(seed=1)
    fresh.np_random, used.np_random = np.random.default_rng(5), np.random.default_rng(5)
    assert game_seeds(used, None, 3) == game_seeds(fresh, None, 3)


def test_a_game_seed_plays_that_game_and_leaves_the_stream_alone():
    env = gymnasium.make("pvz/Standard-v0")
    _, second = game_seeds(env, 5, 2)
    env.reset(seed=5)
    env.reset(options={"game_seed": -25})
    assert env.unwrapped.game().seed == -25
    env.reset()
    assert env.unwrapped.game().seed == second


@pytest.mark.parametrize("reward", ["sparse", "shaped"])
def test_rewards(reward):
    env = gymnasium.make("pvz/Standard-v0", reward=reward)
    won = play_out(env, lambda: env.unwrapped.game().ask("greedy"), options={"game_seed": 25})
    score = env.unwrapped.game().score
    assert score >= 30
    assert sum(it[1] for it in won) == pytest.approx(1 + (reward == "shaped") * score / 100)
    assert [it[4]["is_success"] for it in won[-2:]] == [False, True]
    assert env.step(0)[1:3] == (0, True)
    lost = play_out(env, lambda: 0, seed=0)
    assert [it[1] for it in lost] == [0] * (len(lost) - 1) + [-1]


@pytest.mark.parametrize(("env_id", "unit"), [("pvz/Siege-v0", 100), ("pvz/Expedition-v0", 500)])
def test_a_shaped_return_ranks_every_win_above_every_loss(env_id, unit):
    env, losses = gymnasium.make(env_id, level="hard", reward="shaped"), []
    for seed in range(1, 4):
        results = play_out(env, lambda: env.unwrapped.game().ask("greedy"), seed=seed)
        total, info = sum(it[1] for it in results), results[-1][4]
        if info["is_success"]:
            assert total == pytest.approx(1 + info["score"] / unit)
        else:
            losses.append((info["score"], round(total, 9)))
    scores, totals = zip(*sorted(losses), strict=True)
    assert scores[-1] > unit
    assert list(totals) == sorted(totals)
    assert totals[-1] < 1


def test_the_stars_reward_pays_the_stars_at_the_end():
    env, paid = gymnasium.make("pvz/Battles-v0", reward="stars"), set()
    for seed in range(12):
        choose = (lambda: env.unwrapped.game().ask("greedy")) if seed < 3 else lambda: 0
        *earlier, last = play_out(env, choose, seed=seed)
        assert (any(it[1] for it in earlier), last[1]) == (False, last[4]["stars"])
        paid.add(last[1])
    assert paid == {0, 1, 3}
    with pytest.raises(ValueError, match="a game of expedition gives no stars"):
        env.reset(options={"game": pvz_gym.Game("expedition")})


def test_info_tells_how_a_game_ended():
    def ending(env_id, game_seed, **settings):
        env = gymnasium.make(env_id, **settings)
        options = {"game_seed": game_seed}
        *earlier, last = play_out(env, lambda: env.unwrapped.game().ask("greedy"), options=options)
        assert last[4]["score"] == env.unwrapped.game().score
        return {key: value for key, value in last[4].items() if key not in earlier[-1][4]}

    assert ending("pvz/Standard-v0", 25) == {"score": 30, "game_seed": 25}
    assert ending("pvz/Adventure-v1", 0) == {
        "score": 90,
        "game_seed": 0,
        "stars": 3,
        "battles_won": 1,
        "scenario": "first-day",
    }
    run = ending("pvz/Expedition-v0", 3)
    assert (run["scenario"], run["stars"], run["game_seed"]) == ("expedition", 0, 3)
    assert 100 * run["battles_won"] <= run["score"] > 0


@every_id
def test_scaled_observations_are_the_raw_ones_from_0_to_1(env_id):
    raw, scaled = gymnasium.make(env_id), gymnasium.make(env_id, scaled=True)
    random, highs = np.random.default_rng(0), raw.observation_space["planes"].high
    (counts, info), (seen, _) = raw.reset(seed=0), scaled.reset(seed=0)
    for _ in range(30):
        assert seen in scaled.observation_space
        assert seen["planes"].dtype == np.float32
        expected = np.log1p(counts["planes"], dtype=float) / np.log1p(highs, dtype=float)
        assert np.allclose(seen["planes"], expected)
        assert np.array_equal(seen["scalars"] > 0, counts["scalars"] > 0)
        action = legal_choice(random, info["action_mask"])
        (counts, *_, info), (seen, *_) = raw.step(action), scaled.step(action)


def test_truncation_is_no_loss():
    results = play_out(gymnasium.make("pvz/Standard-v0", max_episode_steps=3), lambda: 0, seed=0)
    assert [it[1:4] for it in results] == [(0, False, False)] * 2 + [(0, False, True)]


def test_rendering():
    env = gymnasium.make("pvz/Standard-v0", render_mode="ansi")
    env.reset(options={"game_seed": 25})
    env.step(env.unwrapped.command_to_action("add wall-nut 1 0"))
    assert env.render().splitlines()[:4] == [
        "EASY  seed 25  Cycle 1  Suncoins 0  To come 3  Score 0",
        "S 20  P 50  WN 50  c 50",
        "     0     1     2     3     4     5     6     7     8",
        "0    .     WN10  .     .     .     .     .     .     .",
    ]

    env = gymnasium.make("pvz/Standard-v0", render_mode="rgb_array")
    env.reset(options={"game_seed": 25})
    before, _, after = env.render(), env.step(1), env.render()
    assert (after.shape, after.dtype) == ((320, 704, 3), np.uint8)
    changed_tiles = (before != after)[32:-32].reshape(4, 64, 11, 64, 3).any(axis=(1, 3, 4))
    assert np.argwhere(changed_tiles).tolist() == [[0, 1]]


@pytest.mark.parametrize("make", [pvz_gym.PvzEnv, pvz_gym.PvzVectorEnv])
@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"rules": "chess"}, 'unknown rules "chess"; choose from standard'),
        ({"level": "medium"}, 'unknown level "medium"; choose from easy'),
        ({"reward": "dense"}, 'unknown reward "dense"'),
        ({"reward": "stars"}, "a game of standard gives no stars"),
        ({"on_illegal": "ignore"}, 'unknown on_illegal "ignore"; choose from warn'),
        ({"render_mode": "human"}, "unknown render_mode 'human'"),
        ({"scenario": "buckets"}, "standard takes no scenario"),
        ({"rules": "adventure", "level": "hard"}, "adventure takes no level"),
        ({"rules": "adventure", "scenario": "bukets"}, "buckets"),
        ({"rules": "adventure", "scenario": []}, "list of scenarios is empty"),
        ({"split": "test"}, "standard takes no split"),
        ({"rules": "battles", "split": "val"}, 'unknown split "val"; choose from train, test'),
        ({"rules": "battles", "num_battles": -1}, "num_battles cannot be negative"),
    ],
)
def test_a_bad_setting_is_named(make, settings, message):
    with pytest.raises(ValueError, match=message):
        make(**settings)


@pytest.mark.parametrize("make", [pvz_gym.PvzEnv, pvz_gym.PvzVectorEnv])
def test_a_misspelt_option_is_refused(make):
    with pytest.raises(ValueError, match="unknown option 'gameseed'"):
        make().reset(options={"gameseed": 1})
