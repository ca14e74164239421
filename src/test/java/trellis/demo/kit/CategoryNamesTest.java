package trellis.demo.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trellis.plot.text.RichText;

class CategoryNamesTest {
    @Test
    void aShortenedNameFitsAndIsNeverAnothers() {
        List<String> words = List.of(
                "prices are rising",
                "prices are falling",
                "wages are rising",
                "wages are flat",
                "word1",
                "word17",
                "word27",
                "Hot",
                "Hotter",
                "😀 glad",
                "😁 gladder");
        CategoryNames names = CategoryNames.of(words);
        for (int width = 4; width < 130; width++) {
            int room = width;
            List<String> shown = IntStream.range(0, words.size())
                    .mapToObj(k -> names.within(k, room, 13))
                    .filter(name -> !name.isEmpty())
                    .toList();
            assertEquals(shown.size(), shown.stream().distinct().count(), shown::toString);
            assertTrue(shown.stream().allMatch(name -> RichText.width(name, 13) <= room), shown::toString);
            assertTrue(width < 60 || shown.size() == words.size(), shown::toString);
        }
        assertTrue(names.within(1, 60, 13).endsWith("…falling"));
    }
}
