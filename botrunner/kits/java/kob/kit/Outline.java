package kob.kit;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a parsed source declares, and the names that it mentions. */
final class Outline extends TreeScanner<Void, Void> {
    /** Where an editor on Java 8 found classes that later versions hide or lack. */
    private static final String JDK_PACKAGE = "(sun|com\\.sun|jdk|javax|javafx|netscape|oracle|org\\.omg)\\..*";

    final Source source;
    final CompilationUnitTree unit;
    /** Its top-level classes, by their full names. */
    final Set<String> classes = new HashSet<>();

    private final SourcePositions positions;
    private final Set<String> simpleClasses = new HashSet<>();
    private final Set<String> identifiers = new HashSet<>();
    private final Set<String> members = new HashSet<>();

    Outline(Source source, CompilationUnitTree unit, SourcePositions positions) {
        this.source = source;
        this.unit = unit;
        this.positions = positions;
        String prefix = unit.getPackageName() == null ? "" : nameOf(unit.getPackageName()) + ".";
        for (Tree type : unit.getTypeDecls()) {
            if (type instanceof ClassTree) {
                String name = ((ClassTree) type).getSimpleName().toString();
                simpleClasses.add(name);
                classes.add(prefix + name);
            }
        }
        scan(unit, null);
    }

    /** Returns a dotted name, or "" for none. A tree's own toString would escape Chinese letters. */
    static String nameOf(Tree tree) {
        if (tree instanceof MemberSelectTree) {
            MemberSelectTree select = (MemberSelectTree) tree;
            return nameOf(select.getExpression()) + "." + select.getIdentifier();
        }
        return tree instanceof IdentifierTree ? ((IdentifierTree) tree).getName().toString() : "";
    }

    /** Returns the first source and those that it leads to by naming their classes, as javac would find them. */
    static List<Outline> reachable(List<Outline> all) {
        List<Outline> found = new ArrayList<>(all.subList(0, 1));
        Set<String> declared = new HashSet<>(all.get(0).classes);
        for (int i = 0; i < found.size(); i++) {
            for (Outline other : all) {
                if (found.get(i).mentions(other) && Collections.disjoint(declared, other.classes)) {
                    found.add(other);
                    declared.addAll(other.classes);
                }
            }
        }
        return found;
    }

    boolean declares(String simpleName) {
        return simpleClasses.contains(simpleName);
    }

    /** If an unused import from the JDK is at this position, blanks it and returns true. */
    boolean dropUnusedImport(long position) {
        for (ImportTree each : unit.getImports()) {
            long start = positions.getStartPosition(unit, each);
            long end = positions.getEndPosition(unit, each);
            String name = nameOf(each.getQualifiedIdentifier());
            boolean unused = !identifiers.contains(name.substring(name.lastIndexOf('.') + 1));
            if (start <= position && position < end && unused && name.matches(JDK_PACKAGE)) {
                return source.blank((int) start, (int) end);
            }
        }
        return false;
    }

    private boolean mentions(Outline other) {
        return other.simpleClasses.stream().anyMatch(name -> identifiers.contains(name) || members.contains(name));
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void unused) {
        identifiers.add(tree.getName().toString());
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
        members.add(tree.getIdentifier().toString());
        return super.visitMemberSelect(tree, unused);
    }
}
