package pvz;

/** A zombie has a pace where a plant has a cost. */
enum Kind {
    ZOMBIE("Z", "zombie", "Zombie", 5, 1, 2),
    BUCKETHEAD("Bz", "buckethead", "BucketHead Zombie", 8, 1, 4),
    SPORTY("Sz", "sporty", "Sporty Zombie", 2, 1, 1),
    EXPLOSIVE("Ez", "explosive", "Explosive Zombie", 5, 1, 2),
    SUNFLOWER("S", "sunflower", "[S]unflower", 1, 0, 20),
    PEASHOOTER("P", "peashooter", "[P]eashooter", 3, 1, 50),
    WALL_NUT("WN", "wall-nut", "[W]all-[N]ut", 10, 0, 50),
    CHERRY("c", "cherry-bomb", "[C]herry-Bomb", 2, 10, 50),
    SUN("*", "sun", "Sun", 11, 0, 0);

    static final Kind[] ZOMBIES = {ZOMBIE, BUCKETHEAD, SPORTY, EXPLOSIVE};
    static final Kind[] PLANTS = {SUNFLOWER, PEASHOOTER, WALL_NUT, CHERRY};

    final String symbol;
    final String word;
    final String title;
    final int life;
    final int damage;
    final int figure;

    Kind(String symbol, String word, String title, int life, int damage, int figure) {
        this.symbol = symbol;
        this.word = word;
        this.title = title;
        this.life = life;
        this.damage = damage;
        this.figure = figure;
    }

    boolean walks() {
        return ordinal() < ZOMBIES.length;
    }

    String description() {
        String first = walks() ? "speed='" + figure + "'" : "cost='" + figure + "' suncoins";
        return String.format("%s: %s, damage='%d', endurance='%d'", title, first, damage, life);
    }
}
