package pvz;

import java.io.IOException;
import java.util.Locale;
import java.util.Scanner;

/** A right solution for course-2026-3, for the checker's tests and benchmark. */
public final class PlantsVsZombies {
    private PlantsVsZombies() {}

    /** Takes the level and the seed. Tests put their own code in the place of the two comments. */
    public static void main(String[] args) throws Exception {
        Locale.setDefault(Locale.forLanguageTag("es-ES"));
        // START
        Level level = Level.valueOf(args[0]);
        System.out.println("PlantsVsZombies 1.0\n");
        System.out.println("Level: " + level);
        System.out.println("Random generator initialized with seed: " + args[1]);
        try {
            new Controller(new Game(level, Long.parseLong(args[1])), new Records())
                    .run(new Scanner(System.in));
        } catch (Refusal refusal) {
            refusal.print();
        } catch (IOException error) {
            new Refusal("Record file 'record.txt' does not exist").print();
        }
        // END
    }
}
