package pvz;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;

final class Records {
    private final Map<Level, Integer> best = new EnumMap<>(Level.class);

    Records() throws IOException, Refusal {
        for (String line : Files.readAllLines(Path.of("record.txt"))) {
            String tidy = line.replace(" ", "").toUpperCase();
            if (tidy.matches("(EASY|HARD|INSANE):(-0|\\d+)")) {
                String[] parts = tidy.split(":");
                best.put(Level.valueOf(parts[0]), Integer.valueOf(parts[1]));
            } else if (!tidy.isEmpty()) {
                throw new Refusal("Record file 'record.txt' is corrupted: invalid line '" + line + "'");
            }
        }
    }

    int of(Level level) {
        return best.getOrDefault(level, 0);
    }

    void count(Level level, int score) {
        if (score <= of(level)) {
            return;
        }
        best.put(level, score);
        try (PrintWriter file = new PrintWriter("record.txt")) {
            for (Level each : Level.values()) {
                file.println(each + ":" + of(each));
            }
        } catch (IOException error) {
            new Refusal("Record file 'record.txt' cannot be written").print();
        }
    }
}
