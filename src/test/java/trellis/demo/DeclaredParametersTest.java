package trellis.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import trellis.demo.parameter.DemoParameter;
import trellis.demos.workbench.WorkbenchDemo;

class DeclaredParametersTest {
    @Test
    void eachDemoOffersExactlyTheConstantsOfItsParametersClass() throws ReflectiveOperationException {
        for (DemoDefinition definition : Presets.definitions()) {
            String name = definition.demo().getClass().getName().replaceAll("Demo$", "Parameters");
            Set<Object> declared = new HashSet<>();
            for (Field field : Class.forName(name).getDeclaredFields()) {
                if (DemoParameter.class.isAssignableFrom(field.getType())) {
                    field.setAccessible(true);
                    declared.add(field.get(null));
                }
            }
            Set<Object> offered = new HashSet<>(definition.demo().parameters());
            if (definition.demo() instanceof WorkbenchDemo) {
                // Each kind of model adds its own.
                offered.retainAll(declared);
            }
            assertEquals(declared, offered, name);
            List<String> keys =
                    definition.parameters().stream().map(DemoParameter::name).toList();
            assertEquals(keys.stream().distinct().toList(), keys, name);
        }
    }
}
