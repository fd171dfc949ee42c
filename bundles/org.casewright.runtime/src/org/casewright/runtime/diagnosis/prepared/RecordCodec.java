package org.casewright.runtime.diagnosis.prepared;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;

/**
 * Writes a tree of records as bytes, and reads it back. The declared types give the layout, so the
 * bytes name no class: they can make nothing but those records, under whatever package an export
 * has moved them to. A checksum ends them.
 */
public final class RecordCodec {
  private record RecordShape(Constructor<?> constructor, Method[] accessors, Type[] types) {}

  private final Map<Class<?>, RecordShape> shapes = new HashMap<>();
  private final Map<Class<?>, List<Class<?>>> variants = new HashMap<>();
  private ByteBuffer bytes;

  private RecordCodec(ByteBuffer bytes) {
    this.bytes = bytes;
  }

  public static byte[] encode(Record record) {
    RecordCodec codec = new RecordCodec(ByteBuffer.allocate(1 << 16));
    try {
      codec.write(record.getClass(), record);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    int checksum = checksum(codec.bytes.array(), codec.bytes.position());
    codec.room(Integer.BYTES).putInt(checksum);
    return Arrays.copyOf(codec.bytes.array(), codec.bytes.position());
  }

  /**
   * @throws IllegalArgumentException if the bytes are damaged
   */
  public static <T extends Record> T decode(Class<T> type, byte[] encoded) {
    ByteBuffer bytes = ByteBuffer.wrap(encoded);
    int end = encoded.length - Integer.BYTES;
    if (end <= 0 || bytes.getInt(end) != checksum(encoded, end)) {
      throw new IllegalArgumentException("The checksum does not match");
    }
    try {
      return type.cast(new RecordCodec(bytes).read(type));
    } catch (ReflectiveOperationException | RuntimeException e) {
      throw new IllegalArgumentException("The bytes hold no " + type.getSimpleName(), e);
    }
  }

  private static int checksum(byte[] content, int length) {
    CRC32 checksum = new CRC32();
    checksum.update(content, 0, length);
    return (int) checksum.getValue();
  }

  private void write(Type type, Object value) throws ReflectiveOperationException {
    if (type instanceof ParameterizedType generic) {
      writeContainer(generic.getActualTypeArguments(), value);
      return;
    }
    Class<?> declared = (Class<?>) type;
    if (declared.isRecord()) {
      RecordShape shape = shapeOf(declared);
      for (int at = 0; at < shape.types().length; at++) {
        write(shape.types()[at], Objects.requireNonNull(shape.accessors()[at].invoke(value)));
      }
    } else if (declared.isInterface()) {
      room(Integer.BYTES).putInt(variantsOf(declared).indexOf(value.getClass()));
      write(value.getClass(), value);
    } else if (declared.isArray()) {
      writeArray(declared.getComponentType(), value);
    } else {
      writePlain(value);
    }
  }

  private Object read(Type type) throws ReflectiveOperationException {
    if (type instanceof ParameterizedType generic) {
      return readContainer(generic.getRawType(), generic.getActualTypeArguments());
    }
    Class<?> declared = (Class<?>) type;
    if (declared.isArray()) {
      return readArray(declared.getComponentType());
    }
    if (declared.isInterface()) {
      return read(variantsOf(declared).get(bytes.getInt()));
    }
    if (!declared.isRecord()) {
      return readPlain(declared);
    }
    RecordShape shape = shapeOf(declared);
    Object[] components = new Object[shape.types().length];
    for (int at = 0; at < components.length; at++) {
      components[at] = read(shape.types()[at]);
    }
    return shape.constructor().newInstance(components);
  }

  private void writeContainer(Type[] types, Object value) throws ReflectiveOperationException {
    if (value instanceof Map<?, ?> map) {
      room(Integer.BYTES).putInt(map.size());
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        write(types[0], Objects.requireNonNull(entry.getKey()));
        write(types[1], Objects.requireNonNull(entry.getValue()));
      }
      return;
    }
    Object[] members =
        value instanceof Optional<?> one
            ? one.stream().toArray()
            : ((Collection<?>) value).toArray();
    room(Integer.BYTES).putInt(members.length);
    for (Object member : members) {
      write(types[0], member);
    }
  }

  private Object readContainer(Type container, Type[] types) throws ReflectiveOperationException {
    int size = bytes.getInt();
    if (container == Map.class) {
      Map<Object, Object> map = new LinkedHashMap<>();
      for (int at = 0; at < size; at++) {
        map.put(read(types[0]), read(types[1]));
      }
      return Collections.unmodifiableMap(map);
    }
    List<Object> members = new ArrayList<>();
    for (int at = 0; at < size; at++) {
      members.add(read(types[0]));
    }
    if (container == Optional.class) {
      return size == 0 ? Optional.empty() : Optional.of(members.get(0));
    }
    return container == Set.class
        ? Collections.unmodifiableSet(new LinkedHashSet<>(members))
        : List.copyOf(members);
  }

  private void writeArray(Class<?> component, Object array) throws ReflectiveOperationException {
    int length = Array.getLength(array);
    room(Integer.BYTES).putInt(length);
    if (array instanceof int[] ints) {
      room(length * Integer.BYTES).asIntBuffer().put(ints);
      skip(length * Integer.BYTES);
    } else if (array instanceof float[] floats) {
      room(length * Float.BYTES).asFloatBuffer().put(floats);
      skip(length * Float.BYTES);
    } else if (array instanceof double[] doubles) {
      room(length * Double.BYTES).asDoubleBuffer().put(doubles);
      skip(length * Double.BYTES);
    } else {
      for (Object member : (Object[]) array) {
        write(component, member);
      }
    }
  }

  private Object readArray(Class<?> component) throws ReflectiveOperationException {
    int length = length();
    Object array = Array.newInstance(component, length);
    if (array instanceof int[] ints) {
      bytes.asIntBuffer().get(ints);
      skip(length * Integer.BYTES);
    } else if (array instanceof float[] floats) {
      bytes.asFloatBuffer().get(floats);
      skip(length * Float.BYTES);
    } else if (array instanceof double[] doubles) {
      bytes.asDoubleBuffer().get(doubles);
      skip(length * Double.BYTES);
    } else {
      for (int at = 0; at < length; at++) {
        ((Object[]) array)[at] = read(component);
      }
    }
    return array;
  }

  private void writePlain(Object value) {
    if (value instanceof String text) {
      writeBytes(text.getBytes(StandardCharsets.UTF_8));
    } else if (value instanceof Integer number) {
      room(Integer.BYTES).putInt(number);
    } else if (value instanceof Long number) {
      room(Long.BYTES).putLong(number);
    } else if (value instanceof Double number) {
      room(Double.BYTES).putDouble(number);
    } else if (value instanceof OptionalDouble number) {
      room(Double.BYTES).putDouble(number.orElse(Double.NaN));
    } else if (value instanceof Boolean truth) {
      room(1).put((byte) (truth ? 1 : 0));
    } else if (value instanceof Enum<?> constant) {
      room(Integer.BYTES).putInt(constant.ordinal());
    } else {
      writeBytes(((BitSet) value).toByteArray());
    }
  }

  private Object readPlain(Class<?> type) {
    if (type == String.class) {
      return new String(readBytes(), StandardCharsets.UTF_8);
    }
    if (type == int.class || type == Integer.class) {
      return bytes.getInt();
    }
    if (type == long.class) {
      return bytes.getLong();
    }
    if (type == double.class || type == Double.class) {
      return bytes.getDouble();
    }
    if (type == OptionalDouble.class) {
      double number = bytes.getDouble();
      return Double.isNaN(number) ? OptionalDouble.empty() : OptionalDouble.of(number);
    }
    if (type == boolean.class) {
      return bytes.get() != 0;
    }
    return type.isEnum()
        ? Array.get(Objects.requireNonNull(type.getEnumConstants()), bytes.getInt())
        : BitSet.valueOf(readBytes());
  }

  private void writeBytes(byte[] content) {
    room(Integer.BYTES + content.length).putInt(content.length).put(content);
  }

  private byte[] readBytes() {
    byte[] content = new byte[length()];
    bytes.get(content);
    return content;
  }

  /** No array is longer than the bytes that are left, so a wrong length cannot exhaust memory. */
  private int length() {
    return Objects.checkIndex(bytes.getInt(), bytes.remaining());
  }

  private void skip(int length) {
    bytes.position(bytes.position() + length);
  }

  private ByteBuffer room(int length) {
    if (bytes.remaining() < length) {
      bytes =
          ByteBuffer.allocate(Math.max(2 * bytes.capacity(), bytes.position() + length))
              .put(bytes.flip());
    }
    return bytes;
  }

  private RecordShape shapeOf(Class<?> type) throws NoSuchMethodException {
    if (!shapes.containsKey(type)) {
      RecordComponent[] components = type.getRecordComponents();
      Class<?>[] classes = new Class<?>[components.length];
      Method[] accessors = new Method[components.length];
      Type[] types = new Type[components.length];
      for (int at = 0; at < components.length; at++) {
        classes[at] = components[at].getType();
        accessors[at] = components[at].getAccessor();
        types[at] = components[at].getGenericType();
      }
      shapes.put(type, new RecordShape(type.getConstructor(classes), accessors, types));
    }
    return shapes.get(type);
  }

  /** The records of a sealed interface, by name, since compilers list them in any order. */
  private List<Class<?>> variantsOf(Class<?> type) {
    if (!variants.containsKey(type)) {
      SortedMap<String, Class<?>> byName = new TreeMap<>();
      for (Class<?> variant : type.getPermittedSubclasses()) {
        for (Class<?> one :
            variant.isInterface() ? variantsOf(variant) : List.<Class<?>>of(variant)) {
          byName.put(one.getSimpleName(), one);
        }
      }
      variants.put(type, List.copyOf(byName.values()));
    }
    return variants.get(type);
  }
}
