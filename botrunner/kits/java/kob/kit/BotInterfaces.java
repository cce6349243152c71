package kob.kit;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Supplies the classic BotInterface in each package where a source expects to find it. */
final class BotInterfaces extends TreeScanner<Void, Void> {
    static final String NAME = "BotInterface";

    private final Set<String> declared = new HashSet<>();
    private final Set<String> qualifiers = new TreeSet<>();
    private final Set<String> wildcards = new TreeSet<>();
    private boolean usedUnqualified;

    static List<Source> neededBy(List<Outline> outlines) {
        Set<String> packages = new TreeSet<>();
        for (Outline outline : outlines) {
            CompilationUnitTree unit = outline.unit;
            BotInterfaces scanner = new BotInterfaces();
            scanner.scan(unit, null);
            scanner.usedUnqualified &= outlines.stream().noneMatch(other -> other.declares(NAME));
            packages.addAll(scanner.packages(Outline.nameOf(unit.getPackageName())));
        }
        packages.removeIf(name -> outlines.stream().anyMatch(other -> other.classes.contains(name + "." + NAME)));
        List<Source> sources = new ArrayList<>();
        for (String name : packages) {
            String header = name.isEmpty() ? "" : "package " + name + "; ";
            String body = "public interface " + NAME + " { Integer nextMove(String input); }";
            sources.add(new Source(NAME + sources.size() + ".java", header + body));
        }
        return sources;
    }

    private Set<String> packages(String own) {
        Set<String> packages = new TreeSet<>(qualifiers);
        if (usedUnqualified && !declared.contains(NAME)) {
            packages.add(own);
            if (qualifiers.isEmpty()) {
                packages.addAll(wildcards);
            }
        }
        packages.removeIf(name -> name.startsWith("java.") || name.startsWith("javax."));
        packages.removeIf(name -> declared.contains(name.substring(name.lastIndexOf('.') + 1)));
        if (declared.contains(NAME)) {
            packages.remove(own);
        }
        return packages;
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        declared.add(tree.getSimpleName().toString());
        declared.remove(""); // An anonymous class would pass for the unnamed package.
        return super.visitClass(tree, unused);
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void unused) {
        usedUnqualified |= tree.getName().contentEquals(NAME);
        return null;
    }

    @Override
    public Void visitImport(ImportTree tree, Void unused) {
        return tree.isStatic() ? null : super.visitImport(tree, unused);
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
        if (tree.getIdentifier().contentEquals(NAME)) {
            qualifiers.add(Outline.nameOf(tree.getExpression()));
        } else if (tree.getIdentifier().contentEquals("*")) {
            wildcards.add(Outline.nameOf(tree.getExpression()));
        }
        return super.visitMemberSelect(tree, unused);
    }
}
