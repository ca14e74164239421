package trellis.publish.compile;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenRegistry;
import org.teavm.backend.wasm.model.instruction.WasmFloatBinaryOperation;
import org.teavm.backend.wasm.model.instruction.WasmFloatType;
import org.teavm.model.MethodReference;
import trellis.math.Portable;

/**
 * Compiles {@link Portable#larger} to the vector instruction {@code f64x2.pmax}, the only maximum that browsers take
 * without a branch. TeaVM cannot write vector instructions, so it writes {@code f64.max} with a marker after each
 * operand, and {@link #finish} overwrites the markers with as many bytes.
 */
final class BranchlessMax {
    static final MethodReference METHOD =
            new MethodReference(Portable.class, "larger", double.class, double.class, double.class);

    private static final double FIRST = 0x1.3c6ef372fe94fp-811;
    private static final double SECOND = 0x1.a54ff53a5f1d3p-811;

    private static final String CONSTANT = "44";
    private static final String DROP = "1a";
    private static final String MAX = "a5";
    private static final String NOTHING = "01";
    private static final String SPLAT = "fd14";
    private static final String VECTOR_MAX = "fdf701";
    private static final String FIRST_LANE = "fd2100";

    private BranchlessMax() {}

    static void register(WasmGCCodeGenRegistry registry) {
        registry.inlineIntrinsics().registerIntrinsic(METHOD, (call, context, code) -> {
            context.generate(code, call.getArguments().get(0));
            code.f64Const(FIRST).drop();
            context.generate(code, call.getArguments().get(1));
            code.f64Const(SECOND).drop();
            code.floatBinary(WasmFloatType.FLOAT64, WasmFloatBinaryOperation.MAX);
        });
    }

    /** A maximum that is the first operand of another stays a vector. */
    static byte[] finish(byte[] module) {
        return new String(module, StandardCharsets.ISO_8859_1)
                .replace(bytes(marker(SECOND) + MAX + marker(FIRST)), bytes(SPLAT + VECTOR_MAX + NOTHING.repeat(16)))
                .replace(bytes(marker(FIRST)), bytes(SPLAT + NOTHING.repeat(8)))
                .replace(bytes(marker(SECOND) + MAX), bytes(SPLAT + VECTOR_MAX + FIRST_LANE + NOTHING.repeat(3)))
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    private static String marker(double value) {
        ByteBuffer bits = ByteBuffer.allocate(Double.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        return CONSTANT + HexFormat.of().formatHex(bits.putDouble(value).array()) + DROP;
    }

    private static String bytes(String hex) {
        return new String(HexFormat.of().parseHex(hex), StandardCharsets.ISO_8859_1);
    }
}
