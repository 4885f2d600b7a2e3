package pvz;

final class Piece {
    final Kind kind;
    final int row;
    int col;
    int life;
    int age;
    boolean isBlasted;

    Piece(Kind kind, int col, int row) {
        this.kind = kind;
        this.col = col;
        this.row = row;
        this.life = kind.life;
    }

    boolean isAt(int col, int row) {
        return life > 0 && this.col == col && this.row == row;
    }

    String icon() {
        return String.format("%2s[%02d]", kind == Kind.CHERRY && age == 2 ? "C" : kind.symbol, life);
    }

    void act(Game game) {
        int before = age++;
        if (kind == Kind.SUN) {
            life--;
        } else if (kind == Kind.SUNFLOWER && before > 0 && before % 3 == 0) {
            game.addSun();
        } else if (kind == Kind.PEASHOOTER) {
            int target = col + 1;
            while (target < 8 && !game.hurt(this, target, row, kind.damage)) {
                target++;
            }
        } else if (kind == Kind.CHERRY && before == 2) {
            life = 0;
            game.blasts.push(this);
        } else if (kind.walks()) {
            boolean isDue = before > 0 && before % kind.figure == 0;
            if (isDue && game.isFilled(col - 1, row)) {
                age--;
            } else if (isDue) {
                col--;
            }
            game.hurt(this, col - 1, row, kind.damage);
        }
    }
}
