package io.lawful.spark;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;

/**
 * A value that is sent by Java serialization whichever serializer Spark has, since Kryo would
 * corrupt Vavr's values.
 */
@DefaultSerializer(JavaSerializer.class)
record JavaSerializedValue<T>(T value) implements Serializable {}
