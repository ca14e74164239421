package trellis.publish.compile;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import trellis.browser.FormEncoding;

/** Keeps two large parts of TeaVM's class library out of pages: character set coders, and the printing of floats. */
public final class LeanClassLibrary implements ClassHolderTransformer {
    private static final MethodDescriptor APPEND_FLOAT =
            new MethodDescriptor("append", float.class, StringBuilder.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().startsWith("trellis.")) {
            type.getMethods().stream().filter(MethodHolder::hasProgram).forEach(LeanClassLibrary::useFormEncoding);
        } else if (type.getName().equals(StringBuilder.class.getName())) {
            // Trellis has no floats; only the class library's message about a bad load factor prints one.
            ProgramEmitter.create(type.getMethod(APPEND_FLOAT), context.getHierarchy())
                    .var(0, StringBuilder.class)
                    .returnValue();
        }
    }

    /** The browser's coder is always UTF-8, and naming one standard character set makes all six. */
    private static void forgetCharset(Instruction lastArgument) {
        if (lastArgument instanceof GetFieldInstruction read
                && read.getField().getFieldName().equals("UTF_8")) {
            NullConstantInstruction nothing = new NullConstantInstruction();
            nothing.setReceiver(read.getReceiver());
            read.replace(nothing);
        }
    }

    private static void useFormEncoding(MethodHolder method) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call
                        && call.getMethod().getClassName().matches("java\\.net\\.URL(En|De)coder")) {
                    call.setMethod(new MethodReference(
                            FormEncoding.class.getName(), call.getMethod().getDescriptor()));
                    forgetCharset(call.getPrevious());
                }
            }
        }
    }
}
