package trellis.publish.shrink;

import java.util.List;

/**
 * Takes the place of TeaVM's own minifier. It reads the output that still has Java's names, where classes, fields and
 * the runtime's functions can be told apart. General minifiers cannot, and some reassociate arithmetic.
 */
public final class Shrinker {
    private Shrinker() {}

    /** The script's variables must be its own: it is to be the body of a function. */
    public static String shrink(String readable) {
        Js script = Reader.read(readable);
        Strings.inline(script);
        Classes.mergeConstructors(script);
        Unused.remove(script);
        Idioms.shorten(script);
        List<ClassTable.Row> classes = ClassTable.rows(script);
        Names.shortenProperties(script, classes);
        script.parts.forEach(Names::shortenLocals);
        Classes.dropDefaults(script, classes);
        Classes.unwrapMethods(script);
        Unused.remove(script);
        Names.shortenTopLevel(script);
        return Printer.print(script);
    }
}
