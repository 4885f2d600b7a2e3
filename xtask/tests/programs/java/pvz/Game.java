package pvz;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;

final class Game {
    final Level level;
    final long seed;
    final List<Piece> pieces = new ArrayList<>();
    final Deque<Piece> blasts = new ArrayDeque<>();
    private final Random random;
    String ending;
    boolean hasCaught;
    int cycle;
    int coins = 50;
    int remaining;
    int generated;
    int caught;
    int score;

    Game(Level level, long seed) {
        this.level = level;
        this.seed = seed;
        random = new Random(seed);
        remaining = level.zombies;
    }

    void addSun() {
        int row = random.nextInt(4);
        pieces.add(new Piece(Kind.SUN, random.nextInt(8), row));
        generated++;
    }

    boolean isFilled(int col, int row) {
        for (Piece piece : pieces) {
            if (piece.isAt(col, row) && piece.kind != Kind.SUN) {
                return true;
            }
        }
        return false;
    }

    /** Says whether an enemy of the attacker was there. */
    boolean hurt(Piece attacker, int col, int row, int damage) {
        for (Piece piece : pieces) {
            boolean isEnemy = piece.kind != Kind.SUN && piece.kind.walks() != attacker.kind.walks();
            if (col >= 0 && isEnemy && piece.isAt(col, row)) {
                piece.life -= damage;
                piece.isBlasted = attacker.kind == Kind.CHERRY;
                if (!piece.isBlasted) {
                    return true;
                }
            }
        }
        return false;
    }

    void update() {
        cycle++;
        hasCaught = false;
        int row = random.nextInt(4);
        Kind kind = Kind.ZOMBIES[random.nextInt(4)];
        if (remaining > 0 && random.nextDouble() < level.chance) {
            pieces.add(new Piece(kind, 8, row));
            remaining--;
        }
        if (cycle > 1 && cycle % 5 == 1) {
            addSun();
        }
        for (int turn = 0; turn < pieces.size(); turn++) {
            if (pieces.get(turn).life > 0) {
                pieces.get(turn).act(this);
            }
        }
        boolean isLost = pieces.stream().anyMatch(piece -> piece.col < 0);
        for (bury(); !blasts.isEmpty(); bury()) {
            explode();
        }
        if (isLost) {
            ending = "Zombies win!";
        } else if (remaining == 0 && pieces.stream().noneMatch(piece -> piece.kind.walks())) {
            ending = "Player wins!";
        }
    }

    private void bury() {
        for (Piece piece : List.copyOf(pieces)) {
            if (piece.life <= 0 && pieces.remove(piece) && piece.kind.walks()) {
                score += piece.isBlasted ? 20 : 10;
                if (piece.kind == Kind.EXPLOSIVE) {
                    blasts.push(piece);
                }
            }
        }
    }

    private void explode() {
        while (!blasts.isEmpty()) {
            Piece bomb = blasts.pop();
            int damage = bomb.kind.walks() ? 3 : bomb.kind.damage;
            for (int tile = 0; tile < 9; tile++) {
                if (tile != 4) {
                    hurt(bomb, bomb.col - 1 + tile / 3, bomb.row - 1 + tile % 3, damage);
                }
            }
        }
    }
}
