/** How laws are run; not part of the API. */
package io.lawful.laws.internal;
