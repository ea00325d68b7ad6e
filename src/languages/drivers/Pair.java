package javafx.util;

import java.util.AbstractMap;

/** LeetCode supplies this class, and a plain JDK does not. A solution's own Pair hides it. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) { super(key, value); }
}
