package trellis.demos.workbench.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import trellis.demo.Preset;
import trellis.demos.workbench.editor.EditorKeys.Caret;
import trellis.demos.workbench.editor.form.Form;
import trellis.hmm.emission.Families;
import trellis.hmm.emission.Family;
import trellis.plot.Node;

class ModelEditorTest {
    private static final String ICE_CREAM = "preset=ice-cream";
    private static final String LEVEL = "{'kind':'lds','transition':[[1]],'processNoise':[[1]],'observation':[[1]],"
            + "'observationNoise':[[1]],'initialMean':[0],'initialCovariance':[[1]]}";
    private static final String WALK = "{'kind':'equations','constants':{'s':1},'initial':['x ~ normal(0, 1)'],"
            + "'transition':['x ~ normal(x, s)'],'observation':['y ~ normal(x, 1e0)']}";

    @Test
    void blankCellsShareWhatTheirRowLeaves() {
        EditorPage page = new EditorPage(ICE_CREAM)
                .type("emission.probabilities[0][0]", "")
                .type("emission.probabilities[0][1]", "");
        page.type("emission.probabilities[0][2]", "1/3").assertSound();
        assertEquals("1/3", page.field("emission.probabilities[0][0]").get("placeholder"));
        page.type("emission.probabilities[0][2]", "0,5");
        assertEquals("[[0.25],[0.25],0.5]", page.json("emission.probabilities[0]"));

        EditorPage reopened = new EditorPage(page.session.fragment()).type("emission.probabilities[0][2]", "90%");
        assertEquals("[[0.05],[0.05],0.9]", reopened.json("emission.probabilities[0]"));
        assertTrue(
                new ModelFiles(reopened.editor, reopened.session).save().json().contains("[0.05, 0.05, 0.9]"));
    }

    @Test
    void aMistakeIsMarkedWhereItIsAndStays() {
        EditorPage page =
                new EditorPage(ICE_CREAM).type("transition[1][0]", "0.6").type("initial[0]", "2*");
        assertEquals(List.of("initial[0]", "transition[1][0]", "transition[1][1]"), page.marked());
        assertEquals(
                "The entry for Hot needs a number or a name at its end. Row Cold must sum to 1, but sums to 1.1.",
                page.causes());
        assertEquals("2*", page.field("initial[0]").get("value"));
        assertTrue(page.session.frame().hasPicture());
        page.type("initial[0]", "0.8").press("scale transition").assertSound();
        assertEquals("[[0.6,0.4],[6/11,5/11]]", page.json("transition"));
    }

    @Test
    void undoGoesBackByEdits() {
        EditorPage page =
                new EditorPage(ICE_CREAM).type("names.states[0]", "Warm").type("initial[0]", "0.125");
        page.session.undo();
        assertEquals("0.8", page.field("initial[0]").get("value"));
        assertEquals("Warm", page.field("names.states[0]").get("value"));
        page.editor.type(page.session, "names.symbols[0]", "one");
        page.editor.cancel(page.session, "names.symbols[0]");
        assertEquals("3 1 3", page.data());
        page.session.undo();
        assertEquals("Hot", page.field("names.states[0]").get("value"));
    }

    @Test
    void typingDataLeavesTheModelAsThePresetHasIt() {
        EditorPage page = new EditorPage(ICE_CREAM);
        String model = page.document().json();
        page.type("data", "1 4");
        assertEquals(List.of("data"), page.marked());
        page.press("sample").assertSound();
        assertEquals(model, page.document().json());
    }

    @Test
    void aSymbolsNewNameFollowsIntoTheData() {
        // On its way to 12, the name is that of another symbol.
        assertEquals(
                "12 1 12",
                new EditorPage(ICE_CREAM).type("names.symbols[2]", "12").data());
        assertEquals(
                "many 1 many\n2 ?",
                withData("313\n2?").type("names.symbols[2]", "many").data());
        assertEquals(
                "day,symbol\n1,one\n2,3",
                withData("day,symbol\n1,1\n2,3").type("names.symbols[0]", "one").data());
        assertEquals(
                "one/H 3/Cold",
                withData("1/Hot 3/Cold")
                        .type("names.symbols[0]", "one")
                        .type("names.states[0]", "H")
                        .data());
        assertEquals(
                "1 3 1",
                new EditorPage(ICE_CREAM).paste("names.symbols[0]", "3\t2\t1").data());
    }

    @Test
    void aTakenNameWaitsUntilItIsFree() {
        EditorPage page = new EditorPage(ICE_CREAM).type("names.states[0]", "Cold");
        assertEquals("The name “Cold” is taken.", page.causes());
        assertEquals("[Hot,Cold]", page.json("names.states"));
        page.type("names.states[1]", "Icy").assertSound();
        assertEquals("[Cold,Icy]", page.json("names.states"));
    }

    @Test
    void namesFollowIntoExpressionsAndHeaders() {
        EditorPage page =
                EditorPage.of(WALK, "t,y\n1,2").type("constants[0].name", "e0").type("names.states[0]", "normal");
        page.type("constants[0].name", "sigma")
                .type("names.columns[0]", "height")
                .assertSound();
        assertEquals("normal ~ normal(normal, sigma)", page.document().text("transition[0]"));
        assertEquals("height ~ normal(normal, 1e0)", page.document().text("observation[0]"));
        assertEquals("t,height\n1,2", page.data());

        page = EditorPage.of(LEVEL, "x u\n1 2").press("add control").type("transition[0][0]", "u/2");
        page.type("names.inputs[0]", "dt").assertSound();
        assertEquals("[[dt/2]]", page.json("transition"));
        assertEquals("x dt\n1 2", page.data());
    }

    @Test
    void aStateThatHasALongNameKeepsItsShortOneInTheLines() {
        EditorPage page = EditorPage.of(WALK.replace("'constants'", "'names':{'states':['place']},'constants'"), "");
        page.type("names.states[0]", "true place").type("names.states[1]", "v").assertSound();
        assertEquals("[true place,v]", page.json("names.states"));
        assertEquals("[x ~ normal(x, s),v ~ normal(v, 1)]", page.json("transition"));
    }

    @Test
    void everyFamilyStaysValidAsItGrowsAndShrinks() {
        for (Family.Kind family : Families.KINDS) {
            EditorPage page = new EditorPage("preset=hmm");
            page.editor.press(page.session, "family " + family.id());
            String across = family.size() == Family.Size.SYMBOLS ? "names.symbols[2]" : "names.columns[1]";
            page.type("names.states[2]", "C").type(across, "new").assertSound();
            page.press("remove " + across).press("remove names.states[0]").assertSound();
            assertEquals(family.id(), page.document().text("emission.kind"));
            assertEquals("[B,C]", page.json("names.states"));
        }
    }

    @Test
    void aNewNameBecomesASliderThatFitsItsRow() {
        EditorPage page = new EditorPage(ICE_CREAM).type("transition[0][0]", "stay");
        assertEquals(List.of("transition[0][0]"), page.marked());
        page.press("slider transition stay").assertSound();
        assertEquals("0.6", page.document().text("constants.stay.value"));
        page.type("constants[0].max", "0.5");
        assertEquals(List.of("constants[0].value"), page.marked());
        page.press("remove constants[0].name");
        assertEquals("“stay” has no value yet.", page.causes());
    }

    @Test
    void aLargerMatrixGrowsTheModel() {
        EditorPage page = EditorPage.of(LEVEL, "")
                .paste("transition[0][0]", "[1 0.1; 0 1]")
                .paste("initialMean[1]", "[3; 4]");
        page.paste("processNoise[0][0]", "2\t1\n\t3")
                .type("initialCovariance[0][1]", "0.5")
                .assertSound();
        assertEquals("[[1,0]]", page.json("observation"));
        assertEquals("[3,4]", page.json("initialMean"));
        assertEquals("[[2,1],[1,3]]", page.json("processNoise"));
        assertEquals("[[1,0.5],[0.5,1]]", page.json("initialCovariance"));

        String before = page.document().json();
        assertEquals(
                "What was pasted is 2×3, but this table is square.",
                page.paste("transition[0][0]", "[1 2 3; 4 5 6]").causes());
        assertTrue(page.paste("initialMean[0]", "1 2 3 4 5 6 7 8 9").causes().contains("at most 8"));
        assertEquals(before, page.document().json());
        assertTrue(page.type("processNoise[0][1]", "5").causes().startsWith("This cannot be a covariance"));
    }

    @Test
    void headingsNameOrPlaceWhatIsPasted() {
        EditorPage page =
                new EditorPage(ICE_CREAM).paste("transition[1][1]", "\tCold\tHot\nCold\t0.9\t0.1\nHot\t0.3\t0.7");
        assertEquals("[[0.7,0.3],[0.1,0.9]]", page.json("transition"));
        page.paste("emission.probabilities[0][0]", "\tHot\tCold\n1\t0.1\t0.7\n2\t0.2\t0.2\n3\t0.7\t0.1")
                .assertSound();
        assertEquals("[[0.1,0.2,0.7],[0.7,0.2,0.1]]", page.json("emission.probabilities"));

        page = new EditorPage("preset=hmm")
                .paste("emission.probabilities[0][0]", "\tb\tc\td\nUp\t1\t0\t0\nA\t0\t1\t0\nDown\t0\t0\t1");
        page.assertSound();
        assertEquals("{states:[Up,A,Down],symbols:[b,c,d]}", page.json("names"));
        assertEquals("0.9", page.document().text("transition[1][1]"));
    }

    @Test
    void linesAreTypesetWithTheirSteps() {
        EditorPage page = EditorPage.of(WALK, "").type("names.states[1]", "v").type("transition[0]", "x = x + v");
        page.assertSound();
        List<String> lines = page.all(node -> node.tag().equals("math")).stream()
                .map(Node::words)
                .toList();
        assertEquals(List.of("x1∼𝒩(0,1)", "v1∼𝒩(0,1)", "xn=xn−1+vn−1", "vn∼𝒩(vn−1,1)"), lines.subList(0, 4));

        new EditorKeys(page.editor, page.session).press("transition[0]", "Enter", false, Caret.START, false);
        assertEquals(
                List.of("transition[2]"),
                page.type("transition[2]", "v ~ gauss(v, 1)").marked());
    }

    @Test
    void enterReturnsToTheColumnWhereTabsBegan() {
        EditorPage page = new EditorPage(ICE_CREAM);
        EditorKeys keys = new EditorKeys(page.editor, page.session);
        String row = "emission.probabilities[0]";
        assertEquals("", keys.press(row + "[1]", "Tab", false, Caret.END, false));
        assertEquals("emission.probabilities[1][1]", keys.press(row + "[2]", "Enter", false, Caret.END, false));
        assertEquals(row + "[0]", keys.press("transition[1][1]", "Enter", false, Caret.END, false));
        assertEquals(row + "[0]", keys.press(row + "[1]", "ArrowLeft", false, Caret.ALL, false));
        assertEquals("", keys.press(row + "[1]", "ArrowLeft", false, Caret.END, false));
        assertEquals("transition[1][1]", keys.press(row + "[2]", "ArrowUp", false, Caret.WITHIN, false));
    }

    @Test
    void everyPresetSavesAndOpensAsItWas() {
        for (Preset preset : new EditorPage(ICE_CREAM).session.definition().presets()) {
            EditorPage page = new EditorPage("preset=" + preset.id());
            EditorPage other = new EditorPage("preset=hmm");
            ModelFiles.Saved saved = new ModelFiles(page.editor, page.session).save();
            new ModelFiles(other.editor, other.session).open(saved.name(), saved.json());
            for (String key : page.document().file().keys()) {
                assertEquals(
                        page.document().file().members().get(key),
                        other.document().file().members().get(key),
                        preset.id() + key);
            }
            other.assertSound();
        }
    }

    @Test
    void aBadFileLosesNothing() {
        EditorPage page = new EditorPage(ICE_CREAM);
        ModelFiles files = new ModelFiles(page.editor, page.session);
        page.assertSound();
        String link = page.session.fragment();
        for (String text : List.of(
                "",
                "a,b\n1,2",
                "[1]",
                "{\"kind\":\"markov\"}",
                page.document().json().replace("0.8", "0.7"))) {
            files.open("bad.json", text);
            assertTrue(page.causes().startsWith("“bad.json” was not opened."), text);
            assertEquals(link, page.session.fragment());
        }
        files.open("good.json", "\ufeff" + page.document().json().replace("Hot", "Warm"));
        page.assertSound();
        assertEquals("3 1 3", page.data());
        page.type("initial[0]", "7");
        assertNull(files.save());
    }

    @Test
    void anyRunOfEditsLeavesAModelThatCanBeShown() {
        List<String> texts = List.of(
                "",
                "0.5",
                "a",
                "n",
                "1 - p",
                "x ~ normal(x, k)",
                "<b>$",
                "[1 2; 3 4]",
                "1\t0\t0",
                "\tp\tq\np\t1\t0\nq\t0\t1");
        Random random = new Random(1);
        for (EditorPage page :
                List.of(new EditorPage(ICE_CREAM), EditorPage.of(LEVEL, "1 2"), EditorPage.of(WALK, "1 2"))) {
            for (int edit = 0; edit < 150; edit++) {
                List<Node> controls =
                        page.all(node -> (node.has(Form.FIELD) || node.has(Form.BUTTON)) && !node.has("disabled"));
                assertFalse(controls.size() < 5, page.document().json());
                Node control = controls.get(random.nextInt(controls.size()));
                String text = texts.get(random.nextInt(texts.size()));
                if (control.tag().equals("select")) {
                    page.editor.press(
                            page.session,
                            "family "
                                    + Families.KINDS
                                            .get(edit % Families.KINDS.size())
                                            .id());
                } else if (control.has(Form.BUTTON)) {
                    page.editor.press(page.session, control.get(Form.BUTTON));
                } else if (!page.editor.paste(page.session, control.get(Form.FIELD), text)) {
                    page.editor.type(page.session, control.get(Form.FIELD), text.replaceAll("\\s", " "));
                    page.editor.finish(page.session);
                }
                assertTrue(!page.causes().isEmpty() || page.session.failure().isEmpty(), page.session::failure);
            }
        }
    }

    private static EditorPage withData(String data) {
        EditorPage page = new EditorPage(ICE_CREAM);
        page.editor.type(page.session, "data", data);
        return page;
    }
}
