package trellis.publish.compile;

import java.util.ArrayList;
import java.util.Arrays;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import trellis.browser.Rope;
import trellis.plot.Outline;

/** JavaScript's arrays and strings grow by themselves, so lists and paths need not copy theirs into larger ones. */
public final class NativeGrowth implements ClassHolderTransformer {
    private static final String BUILDER = StringBuilder.class.getName();
    private static final String ROPE = Rope.class.getName();

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(ArrayList.class.getName())) {
            MethodHolder grow = type.getMethod(new MethodDescriptor("ensureCapacity", int.class, void.class));
            ProgramEmitter.create(grow, context.getHierarchy()).exit();
        } else if (type.getName().equals(Outline.class.getName())) {
            type.getFields().forEach(field -> field.setType(roped(field.getType())));
            for (MethodHolder method : type.getMethods()) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    block.forEach(NativeGrowth::useRope);
                }
            }
        }
    }

    private static void useRope(Instruction instruction) {
        if (instruction instanceof ConstructInstruction made && made.getType().equals(BUILDER)) {
            made.setType(ROPE);
        } else if (instruction instanceof GetFieldInstruction read) {
            read.setFieldType(roped(read.getFieldType()));
        } else if (instruction instanceof PutFieldInstruction write) {
            write.setFieldType(roped(write.getFieldType()));
        } else if (instruction instanceof InvokeInstruction call
                && call.getMethod().getClassName().equals(BUILDER)) {
            ValueType[] signature = Arrays.stream(call.getMethod().getSignature())
                    .map(NativeGrowth::roped)
                    .toArray(ValueType[]::new);
            call.setMethod(new MethodReference(ROPE, call.getMethod().getName(), signature));
        }
    }

    private static ValueType roped(ValueType type) {
        return type.isObject(BUILDER) ? ValueType.object(ROPE) : type;
    }
}
