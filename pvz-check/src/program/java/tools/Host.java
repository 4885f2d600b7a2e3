package org.pvzcheck;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Plays one case for each line of arguments, on fresh copies of a program's classes, and replies
 * with the exit status. It is given only programs that can leave nothing else behind in a JVM.
 */
public final class Host extends ClassLoader {
    private static final PrintStream REPLIES = System.out;
    private static final Map<String, byte[]> CLASSES = new HashMap<>();

    private Host() {
        super(getPlatformClassLoader());
    }

    /** Takes a zip with the program's classes in its folder "game", and the main class. */
    public static void main(String[] args) throws IOException {
        try (ZipFile zip = new ZipFile(args[0])) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                CLASSES.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        OutputStream out = new FileOutputStream("../stdout", true);
        OutputStream err = new FileOutputStream("../stderr", true);
        Locale locale = Locale.getDefault();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String[] words = line.split(" ");
            System.setIn(new BufferedInputStream(new FileInputStream("../stdin")));
            System.setOut(borrowed(out));
            System.setErr(borrowed(err));
            Locale.setDefault(locale);
            new Game(args[1], words).start();
        }
    }

    /** Stands in for System.exit. It throws nothing, so no catch or finally block runs. */
    public static void exit(int status) {
        REPLIES.println(status);
        while (true) {
            LockSupport.park();
        }
    }

    private static PrintStream borrowed(OutputStream file) {
        OutputStream unclosable = new BufferedOutputStream(file) {
            @Override
            public void close() throws IOException {
                flush();
            }
        };
        return new PrintStream(unclosable, true, UTF_8);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = CLASSES.get("game/" + name.replace('.', '/') + ".class");
        if (code == null) {
            return Class.forName(name);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }

    private static final class Game extends Thread {
        private final String mainClass;
        private final String[] words;

        Game(String mainClass, String[] words) {
            super("main");
            this.mainClass = mainClass;
            this.words = words;
        }

        @Override
        public void run() {
            try {
                Method main = new Host().loadClass(mainClass).getMethod("main", String[].class);
                main.setAccessible(true);
                // Unlike reflection, this adds nothing to a stack trace.
                MethodHandles.lookup().unreflect(main).invokeExact(words);
                REPLIES.println(0);
            } catch (Exception uncaught) {
                getThreadGroup().uncaughtException(this, uncaught);
                REPLIES.println(1);
            } catch (Throwable error) {
                // Running out of stack or memory may have harmed the JVM itself.
                Runtime.getRuntime().halt(1);
            }
        }
    }
}
