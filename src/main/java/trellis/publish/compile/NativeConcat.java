package trellis.publish.compile;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.StringConcatFactory;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.classlib.impl.JCLPlugin;
import org.teavm.classlib.impl.StringConcatFactorySubstitutor;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.vm.spi.After;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;
import trellis.browser.Concat;

/** Compiles Java's string {@code +} to JavaScript's, through {@link Concat}. TeaVM allocates a typed array for each. */
@After(JCLPlugin.class)
public final class NativeConcat implements TeaVMPlugin {
    private static final ValueType STRING = ValueType.object(String.class.getName());
    private static final MethodReference BOOTSTRAP = new MethodReference(
            StringConcatFactory.class,
            "makeConcatWithConstants",
            MethodHandles.Lookup.class,
            String.class,
            MethodType.class,
            String.class,
            Object[].class,
            CallSite.class);

    @Override
    public void install(TeaVMHost host) {
        if (host.getExtension(TeaVMJavaScriptHost.class) != null) {
            host.add(BOOTSTRAP, NativeConcat::substitute);
        }
    }

    /** The recipe is the constant text, with U+0001 where each argument goes. */
    private static @Nullable ValueEmitter substitute(DynamicCallSite site, ProgramEmitter code) {
        boolean simple = site.getBootstrapArguments().size() == 1;
        for (ValueType type : site.getCalledMethod().getParameterTypes()) {
            simple &= type.equals(STRING) || type.equals(ValueType.INTEGER) || type.equals(ValueType.CHARACTER);
        }
        if (!simple) {
            return new StringConcatFactorySubstitutor().substitute(site, code);
        }
        String[] constants = site.getBootstrapArguments().get(0).getString().split("\u0001", -1);
        ValueEmitter joined = null;
        for (int i = 0; i < constants.length; i++) {
            if (!constants[i].isEmpty()) {
                joined = append(code, joined, code.constant(constants[i]));
            }
            if (i < site.getArguments().size()) {
                joined = append(code, joined, site.getArguments().get(i));
            }
        }
        // A lone string is still joined to nothing, which turns null into "null".
        return site.getArguments().contains(joined) ? append(code, joined, code.constant("")) : joined;
    }

    private static ValueEmitter append(ProgramEmitter code, @Nullable ValueEmitter joined, ValueEmitter part) {
        if (joined == null && part.getType().equals(STRING)) {
            return part;
        }
        return code.invoke(Concat.class, "join", String.class, joined == null ? code.constant("") : joined, part);
    }
}
