package trellis.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import trellis.demo.parameter.Parameter;

class DeclaredParametersTest {
    @Test
    void eachDemoOffersExactlyTheConstantsOfItsParametersClass() throws ReflectiveOperationException {
        for (DemoDefinition definition : Presets.definitions()) {
            String name = definition.demo().getClass().getName().replaceAll("Demo$", "Parameters");
            Set<Object> declared = new HashSet<>();
            for (Field field : Class.forName(name).getDeclaredFields()) {
                if (Parameter.class.isAssignableFrom(field.getType())) {
                    field.setAccessible(true);
                    declared.add(field.get(null));
                }
            }
            assertEquals(declared, Set.copyOf(definition.demo().parameters()), name);
        }
    }
}
