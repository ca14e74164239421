package trellis.publish.compile;

import java.util.Locale;
import java.util.Set;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenRegistry;
import org.teavm.backend.wasm.model.WasmNumType;
import org.teavm.backend.wasm.model.instruction.WasmFloatBinaryOperation;
import org.teavm.backend.wasm.model.instruction.WasmFloatType;
import org.teavm.backend.wasm.model.instruction.WasmFloatUnaryOperation;
import org.teavm.interop.NoSideEffects;
import org.teavm.model.AnnotationHolder;
import org.teavm.model.ClassHolder;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;
import trellis.math.Portable;

/**
 * Compiles Math's functions of doubles, and {@link Portable#nearest}, to WebAssembly's own instructions. Left alone,
 * TeaVM calls out to JavaScript for a square root, and branches on the sign for an absolute value.
 */
public final class WasmMath implements TeaVMPlugin {
    private static final Set<String> UNARY = Set.of("abs", "sqrt", "floor", "ceil");

    /** TeaVM has the instructions for these, but may inline their Java bodies first. */
    private static final Set<String> BINARY = Set.of("min", "max");

    private static final MethodReference NEAREST =
            new MethodReference(Portable.class, "nearest", double.class, int.class);

    @Override
    public void install(TeaVMHost host) {
        TeaVMWasmGCHost wasm = host.getExtension(TeaVMWasmGCHost.class);
        if (wasm != null) {
            host.add((type, context) -> removeBodies(type));
            wasm.contributeToCodeGen((context, registry) -> {
                UNARY.forEach(name -> register(name, registry));
                registerNearest(registry);
            });
        }
    }

    private static void removeBodies(ClassHolder type) {
        for (MethodHolder method : type.getMethods()) {
            boolean named = UNARY.contains(method.getName()) || BINARY.contains(method.getName());
            boolean ofMath = named
                    && type.getName().equals(Math.class.getName())
                    && method.getResultType().equals(ValueType.DOUBLE);
            if (ofMath || method.getReference().equals(NEAREST)) {
                method.setProgram(null);
                method.getModifiers().add(ElementModifier.NATIVE);
                if (method.getAnnotations().get(NoSideEffects.class.getName()) == null) {
                    method.getAnnotations().add(new AnnotationHolder(NoSideEffects.class.getName()));
                }
            }
        }
    }

    /** The sum's low bits are the answer. A cast would be checked for overflow, which takes six more instructions. */
    private static void registerNearest(WasmGCCodeGenRegistry registry) {
        registry.inlineIntrinsics().registerIntrinsic(NEAREST, (call, context, code) -> {
            context.generate(code, call.getArguments().get(0));
            code.f64Const(Portable.ROUNDER)
                    .floatBinary(WasmFloatType.FLOAT64, WasmFloatBinaryOperation.ADD)
                    .reinterpret(WasmNumType.FLOAT64, WasmNumType.INT64)
                    .convert(WasmNumType.INT64, WasmNumType.INT32, false);
        });
    }

    private static void register(String name, WasmGCCodeGenRegistry registry) {
        WasmFloatUnaryOperation operation = WasmFloatUnaryOperation.valueOf(name.toUpperCase(Locale.ROOT));
        MethodReference method = new MethodReference(Math.class, name, double.class, double.class);
        registry.inlineIntrinsics().registerIntrinsic(method, (call, context, code) -> {
            context.generate(code, call.getArguments().get(0));
            code.floatUnary(WasmFloatType.FLOAT64, operation);
        });
    }
}
