package trellis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.teavm.asm.ClassReader;
import org.teavm.asm.Opcodes;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.InvokeDynamicInsnNode;
import org.teavm.asm.tree.MethodNode;

/** Code that runs in browsers uses nothing that gives other bits there, or that would swell every page's script. */
class PortabilityTest {
    private static final Pattern OTHER_BITS = Pattern.compile(String.join(
            "|",
            "java.lang.Math.(?!(sqrt|abs|min|max|floor|ceil|floorMod|floorDiv)\\().*",
            "java.lang.StrictMath.*",
            "java.util.(Splittable)?Random.*",
            "java.lang.Double.(parseDouble|toString|valueOf\\(java).*",
            "java.lang.(String.valueOf|StringBuilder.append)\\(double\\)"));

    private static final Pattern TOO_LARGE = Pattern.compile(String.join(
            "|",
            "java.util.(stream|regex).*",
            "java.util.*\\.stream\\(.*",
            "java.(math.BigDecimal|text(?!.Normalizer)|lang.reflect)\\..*",
            "java.lang.String.(format|formatted|split|matches|replaceAll|replaceFirst)\\(.*",
            "org.ejml.(simple|.*\\.factory)\\..*",
            "org.ejml.*_MT_.*"));

    private static final List<Integer> FLOAT_ARITHMETIC =
            List.of(Opcodes.FADD, Opcodes.FSUB, Opcodes.FMUL, Opcodes.FDIV, Opcodes.FREM);

    @Test
    void compiledCodeIsPortable() {
        List<String> faults = ArchitectureTest.MAIN.stream()
                .filter(type -> !type.getPackageName().matches("trellis\\.(catalogue|cli|publish).*"))
                .flatMap(PortabilityTest::faults)
                .toList();
        assertEquals("", String.join("\n", faults));
    }

    @Test
    void eachKindOfFaultIsFound() {
        assertEquals(
                6, faults(new ClassFileImporter().importClass(Faulty.class)).count());
    }

    /** TeaVM's minifier calls parameters b, c, d and so on, whatever names the script has taken for itself. */
    @Test
    void noHandwrittenScriptHasAOneLetterName() {
        Pattern oneLetter = Pattern.compile("(\\bvar |, |function \\()[a-zA-Z]( =|[,;)])|\\b[a-zA-Z] =>");
        List<String> scripts = ArchitectureTest.MAIN.stream()
                .flatMap(type -> type.getMethods().stream())
                .flatMap(method -> method.tryGetAnnotationOfType("org.teavm.jso.JSBody").stream())
                .map(body -> body.get("script").orElseThrow().toString())
                .toList();
        assertTrue(scripts.size() > 50);
        assertEquals(List.of(), scripts.stream().filter(oneLetter.asPredicate()).toList());
    }

    static final class Faulty {
        static Object[] faults(double x, float y, String text) {
            return new Object[] {
                Math.exp(x),
                Math.sqrt(x),
                y * y,
                text + x,
                text.split(","),
                Double.parseDouble(text),
                List.of().stream()
            };
        }
    }

    private static Stream<String> faults(JavaClass type) {
        Stream<String> accesses = type.getAccessesFromSelf().stream()
                .filter(access -> banned(access.getTarget().getFullName()))
                .map(JavaAccess::getDescription);
        return Stream.concat(accesses, faultyInstructions(type.getName()).stream());
    }

    private static boolean banned(String member) {
        boolean constant = !member.contains("(") && member.startsWith("java.lang.Math.");
        return !constant
                && (OTHER_BITS.matcher(member).matches()
                        || TOO_LARGE.matcher(member).matches());
    }

    /** ArchUnit sees neither arithmetic nor string concatenation, so these are read from the bytecode. */
    private static List<String> faultyInstructions(String className) {
        ClassNode type = new ClassNode();
        try (InputStream in = PortabilityTest.class.getResourceAsStream("/" + className.replace('.', '/') + ".class")) {
            new ClassReader(in).accept(type, ClassReader.SKIP_DEBUG);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        List<String> faults = new ArrayList<>();
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (FLOAT_ARITHMETIC.contains(instruction.getOpcode())) {
                    faults.add(className + "." + method.name + " computes with floats");
                } else if (instruction instanceof InvokeDynamicInsnNode call
                        && call.name.startsWith("makeConcat")
                        && call.desc.replaceAll("L[^;]*;", "").matches(".*[DF].*")) {
                    faults.add(className + "." + method.name + " joins a double to a string: use Decimals");
                }
            }
        }
        return faults;
    }
}
