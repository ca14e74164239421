package trellis.publish.compile;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import trellis.browser.EngineStrings;

/** Leaves to the JavaScript engine what TeaVM's class library does in loops of its own: smaller, and faster. */
public final class NativeLibrary implements ClassHolderTransformer {
    private static final List<MethodReference> STRING_FUNCTIONS = Arrays.stream(
                    EngineStrings.class.getDeclaredMethods())
            .filter(method -> Modifier.isPublic(method.getModifiers()))
            .map(NativeLibrary::reference)
            .toList();

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        switch (type.getName()) {
            case "java.lang.String", "java.lang.Integer" -> {
                for (MethodHolder method : type.getMethods()) {
                    STRING_FUNCTIONS.stream()
                            .filter(function -> function.getName().equals(method.getName()))
                            .filter(function ->
                                    List.of(function.getParameterTypes()).equals(parameters(method)))
                            .forEach(function -> delegate(method, function, context));
                }
            }
            // Like an index, the range of a copy is not checked.
            case "java.lang.System" -> {
                MethodHolder copy = type.getMethod(new MethodDescriptor(
                        "arraycopy", Object.class, int.class, Object.class, int.class, int.class, void.class));
                delegate(copy, new MethodReference(type.getName(), "doArrayCopy", copy.getSignature()), context);
            }
            // Trellis never prints an arbitrary object, and this one method would keep the names of classes.
            case "java.lang.Object" ->
                ProgramEmitter.create(
                                type.getMethod(new MethodDescriptor("toString", String.class)), context.getHierarchy())
                        .constant("object")
                        .returnValue();
            default -> {}
        }
    }

    private static void delegate(MethodHolder method, MethodReference function, ClassHolderTransformerContext context) {
        ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
        int first = method.hasModifier(ElementModifier.STATIC) ? 1 : 0;
        ValueEmitter[] arguments = IntStream.range(0, function.parameterCount())
                .mapToObj(i -> code.var(first + i, function.parameterType(i)))
                .toArray(ValueEmitter[]::new);
        ValueEmitter result = code.invoke(function, arguments);
        if (function.getReturnType() == ValueType.VOID) {
            code.exit();
        } else {
            result.returnValue();
        }
    }

    private static List<ValueType> parameters(MethodHolder method) {
        List<ValueType> types = new ArrayList<>(List.of(method.getParameterTypes()));
        if (!method.hasModifier(ElementModifier.STATIC)) {
            types.add(0, ValueType.object(method.getOwnerName()));
        }
        return types;
    }

    private static MethodReference reference(Method method) {
        List<Class<?>> signature = new ArrayList<>(List.of(method.getParameterTypes()));
        signature.add(method.getReturnType());
        return new MethodReference(EngineStrings.class, method.getName(), signature.toArray(Class<?>[]::new));
    }
}
