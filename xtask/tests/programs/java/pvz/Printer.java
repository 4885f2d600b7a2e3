package pvz;

final class Printer {
    private static final String RULE = "   " + ("─".repeat(12) + " ").repeat(8) + "\n";

    private Printer() {}

    static void board(Game game) {
        StringBuilder text = new StringBuilder();
        text.append("Number of cycles: " + game.cycle + "\nSun coins: " + game.coins);
        text.append("\nRemaining zombies: " + game.remaining + "\nGenerated suns: " + game.generated);
        text.append("\nCaught suns: " + game.caught + "\nScore: " + game.score + "\n\n" + RULE);
        for (int row = 0; row < 4; row++) {
            text.append("  |");
            for (int col = 0; col < 8; col++) {
                text.append(cell(game, col, row)).append('|');
            }
            text.append('\n').append(RULE);
        }
        System.out.println(text);
    }

    private static String cell(Game game, int col, int row) {
        String icons = "";
        for (Piece piece : game.pieces) {
            if (piece.isAt(col, row) && (piece.kind != Kind.SUN || !icons.contains("*"))) {
                icons += piece.icon();
            }
        }
        icons = icons.trim();
        int spare = 12 - icons.length();
        return " ".repeat(spare - spare / 2) + icons + " ".repeat(spare / 2);
    }

    static void list(Kind[] kinds) {
        for (Kind kind : kinds) {
            System.out.println(kind.description());
        }
        System.out.println();
    }

    static void help() {
        String at = "in position (col, row)";
        System.out.println(String.join("\n",
                "Available commands:",
                "[a]dd <plant> <col> <row>: add a plant " + at,
                "[a]dd[Z]ombie <zombie> <col> <row>: add a zombie " + at,
                "[C]heat[P]lant <plant> <col> <row>: add a plant " + at + " without consuming suncoins",
                "[C]atch <col> <row>: catch a sun, if possible, " + at,
                "[l]ist: print the list of available plants",
                "[l]ist[Z]ombies: print the list of available zombies",
                "[r]eset [<level> <seed>]: start a new game (if level and seed are both provided, "
                        + "they are used to initialize the game)",
                "Rec[o]rd: show record of the current level",
                "[h]elp: print this help message",
                "[e]xit: terminate the program",
                "[n]one | \"\": skips cycle"));
    }
}
