package pvz;

enum Level {
    EASY(3, 0.1),
    HARD(5, 0.2),
    INSANE(10, 0.3);

    final int zombies;
    final double chance;

    Level(int zombies, double chance) {
        this.zombies = zombies;
        this.chance = chance;
    }
}
