import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Answers each line "compile" or "parse" with an exit status. Standard input names files in
 * project.zip, where the classes go too: in a zip, no system or locale can spoil a file's name.
 */
public final class Builder {
    /** With the last, a fresh copy of a class need not link each of its "+" again. */
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-nowarn", "-XDstringConcat=inline");

    private Builder() {}

    /** Runs until its input ends. */
    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            System.out.println(answer(line) ? 0 : 1);
        }
    }

    private static boolean answer(String request) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (FileSystem zip = FileSystems.newFileSystem(Path.of("project.zip"), (ClassLoader) null);
                StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8);
                Writer out = Files.newBufferedWriter(Path.of("../stdout"))) {
            List<Path> root = List.of(zip.getPath("/"));
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, root);
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, root);
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
            List<JavaFileObject> sources = new ArrayList<>();
            for (String name : Files.readAllLines(Path.of("../stdin"))) {
                files.getJavaFileObjects(zip.getPath("/", name)).forEach(sources::add);
            }
            if (request.equals("compile")) {
                return javac.getTask(out, files, null, OPTIONS, null, sources).call();
            }
            JavacTask task = (JavacTask) javac.getTask(null, files, it -> {}, OPTIONS, null, sources);
            for (CompilationUnitTree unit : task.parse()) {
                out.append(outline(unit, Trees.instance(task).getSourcePositions()));
            }
            return true;
        }
    }

    /** A line for each node of the tree: its depth, kind, line and text. */
    private static StringBuilder outline(CompilationUnitTree unit, SourcePositions positions) {
        StringBuilder lines = new StringBuilder();
        new TreeScanner<Void, Integer>() {
            @Override
            public Void scan(Tree node, Integer depth) {
                if (node == null) {
                    return null;
                }
                long start = Math.max(0, positions.getStartPosition(unit, node));
                lines.append(depth).append(' ').append(node.getKind()).append(' ');
                lines.append(unit.getLineMap().getLineNumber(start)).append(' ');
                lines.append(text(node)).append('\n');
                return super.scan(node, depth + 1);
            }
        }.scan(unit, 0);
        return lines;
    }

    private static Object text(Tree node) {
        switch (node.getKind()) {
            case IDENTIFIER:
                return ((IdentifierTree) node).getName();
            case MEMBER_SELECT:
                return ((MemberSelectTree) node).getIdentifier();
            case MEMBER_REFERENCE:
                return ((MemberReferenceTree) node).getName();
            case METHOD:
                return ((MethodTree) node).getName();
            case MODIFIERS:
                return ((ModifiersTree) node).getFlags();
            case STRING_LITERAL:
            case PRIMITIVE_TYPE:
                return node;
            default:
                return node instanceof ClassTree ? ((ClassTree) node).getSimpleName() : "";
        }
    }
}
