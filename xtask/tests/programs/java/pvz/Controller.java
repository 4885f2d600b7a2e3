package pvz;

import java.util.Scanner;

final class Controller {
    private final Records records;
    private Game game;

    Controller(Game game, Records records) {
        this.game = game;
        this.records = records;
    }

    void run(Scanner input) {
        Printer.board(game);
        while (game.ending == null) {
            System.out.println("Command > ");
            String line = input.nextLine();
            System.out.println("[DEBUG] Executing: " + line + "\n");
            try {
                obey(line.toLowerCase().trim().split("\\s+"));
            } catch (Refusal refusal) {
                refusal.print();
            }
        }
        records.count(game.level, game.score);
        System.out.println("Game over\n" + game.ending);
    }

    private void obey(String[] words) throws Refusal {
        switch (words[0]) {
            case "a": case "add":
                place(words, Kind.PLANTS, true);
                break;
            case "cp": case "cheatplant":
                place(words, Kind.PLANTS, false);
                break;
            case "az": case "addzombie":
                place(words, Kind.ZOMBIES, false);
                break;
            case "c": case "catch":
                catchSuns(words);
                break;
            case "r": case "reset":
                reset(words);
                break;
            default:
                obeyPlain(words);
                return;
        }
        Printer.board(game);
    }

    private void obeyPlain(String[] words) throws Refusal {
        String name = words[0];
        refuseIf(!name.matches("|n|none|h|help|l|list|lz|listzombies|o|record|e|exit"), "Unknown command");
        refuseIf(words.length > 1, "Incorrect parameter number");
        if (name.startsWith("h")) {
            Printer.help();
        } else if (name.startsWith("l")) {
            Printer.list(name.contains("z") ? Kind.ZOMBIES : Kind.PLANTS);
        } else if (name.equals("o") || name.equals("record")) {
            System.out.println(game.level + " record is " + records.of(game.level));
        } else if (name.startsWith("e")) {
            game.ending = "Player leaves the game";
        } else {
            game.update();
            Printer.board(game);
        }
    }

    private void place(String[] words, Kind[] kinds, boolean isPaid) throws Refusal {
        int[] tile = tile(words, 4);
        for (Kind kind : kinds) {
            if (kind.symbol.equalsIgnoreCase(words[1]) || kind.word.equals(words[1])) {
                refuseIf(game.isFilled(tile[0], tile[1]), invalid(words));
                refuseIf(isPaid && kind.figure > game.coins, "Not enough suncoins");
                game.coins -= isPaid ? kind.figure : 0;
                game.pieces.add(new Piece(kind, tile[0], tile[1]));
                game.update();
                return;
            }
        }
        throw new Refusal("Invalid object: " + words[1]);
    }

    private void catchSuns(String[] words) throws Refusal {
        int[] tile = tile(words, 3);
        refuseIf(game.hasCaught, "A sun has been caught in this cycle");
        int before = game.pieces.size();
        game.hasCaught = game.pieces.removeIf(it -> it.kind == Kind.SUN && it.isAt(tile[0], tile[1]));
        refuseIf(!game.hasCaught, "No sun in (" + tile[0] + ", " + tile[1] + ")");
        game.caught += before - game.pieces.size();
        game.coins += 10 * (before - game.pieces.size());
    }

    private void reset(String[] words) throws Refusal {
        if (words.length == 1) {
            game = new Game(game.level, game.seed);
            return;
        }
        refuseIf(words.length != 3, "Incorrect parameter number");
        refuseIf(!words[1].matches("easy|hard|insane"), "Invalid level");
        refuseIf(!words[2].matches("[+-]?\\d+"), "Invalid seed");
        game = new Game(Level.valueOf(words[1].toUpperCase()), Long.parseLong(words[2]));
    }

    /** The column and the row at the end of a command with so many words. */
    private static int[] tile(String[] words, int length) throws Refusal {
        refuseIf(words.length < length, "Missing parameters");
        refuseIf(words.length > length, "Invalid command");
        String col = words[length - 2];
        String row = words[length - 1];
        refuseIf(!col.matches("\\+?0*[0-7]") || !row.matches("\\+?0*[0-3]"), invalid(words));
        return new int[] {Integer.parseInt(col), Integer.parseInt(row)};
    }

    private static String invalid(String[] words) {
        return "Invalid position: (" + words[words.length - 2] + ", " + words[words.length - 1] + ")";
    }

    private static void refuseIf(boolean isWrong, String message) throws Refusal {
        if (isWrong) {
            throw new Refusal(message);
        }
    }
}
