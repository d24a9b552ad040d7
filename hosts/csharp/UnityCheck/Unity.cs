// The signatures of Unity that the package uses.
#pragma warning disable CS0626, CS0824 // none has a body
using System;
using System.Collections;
using System.Collections.Generic;

namespace UnityEngine
{
    public class Object
    {
        public string name;
        public static extern void Destroy(Object obj);
    }

    public class ScriptableObject : Object { public static extern T CreateInstance<T>() where T : ScriptableObject; }

    public class GameObject : Object
    {
        public Transform transform;
        public static extern GameObject CreatePrimitive(PrimitiveType type);
        public extern T AddComponent<T>() where T : Component;
    }

    public class Component : Object
    {
        public Transform transform;
        public GameObject gameObject;
        public extern T GetComponent<T>();
        public extern bool TryGetComponent<T>(out T component);
    }

    public class Transform : Component
    {
        public Vector3 position, right, lossyScale, localScale;
        public Matrix4x4 localToWorldMatrix;
        public extern void SetPositionAndRotation(Vector3 position, Quaternion rotation);
    }

    public class Rigidbody : Component
    {
#if UNITY_6000_0_OR_NEWER
        public Vector3 linearVelocity;
#else
        public Vector3 velocity;
#endif
        public Vector3 position, angularVelocity, worldCenterOfMass;
        public Quaternion rotation;
        public float mass;
        public bool useGravity;
        public RigidbodyConstraints constraints;
        public extern void AddForce(Vector3 force, ForceMode mode);
        public extern Vector3 GetPointVelocity(Vector3 worldPoint);
    }

    public class MonoBehaviour : Component { public bool enabled; }
    public class Collider : Component { }
    public class WheelCollider : Collider { public float radius, steerAngle, motorTorque, brakeTorque; }
    public class Camera : Component { public static Camera main; }
    public class TextAsset : Object { public byte[] bytes; }

    public struct Vector2
    {
        public float x, y;
        public extern Vector2(float x, float y);
    }

    public struct Vector3
    {
        public static Vector3 zero, up, right, forward;
        public float x, y, z;
        public extern Vector3(float x, float y, float z);
        public static extern float Dot(Vector3 lhs, Vector3 rhs);
        public static extern Vector3 operator +(Vector3 a, Vector3 b);
        public static extern Vector3 operator *(Vector3 a, float d);
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        public static extern Quaternion Euler(float x, float y, float z);
        public static extern Quaternion LookRotation(Vector3 forward);
        public static extern Quaternion LookRotation(Vector3 forward, Vector3 upwards);
        public static extern Vector3 operator *(Quaternion rotation, Vector3 point);
    }

    public struct Matrix4x4 { public float m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23, m30, m31, m32, m33; }

    public enum PrimitiveType { Sphere, Cube }
    public enum ForceMode { Acceleration }
    public enum RigidbodyConstraints { FreezePositionY, FreezeRotationX, FreezeRotationZ }

    public static class Time { public static float fixedDeltaTime, timeScale; }
    public static class Gizmos { public static extern void DrawLine(Vector3 from, Vector3 to); }
    public static class GUILayout { public static extern void Label(string text); }
    public static class Input { public static extern float GetAxisRaw(string axisName); }

    public static class Mathf
    {
        public static extern float Abs(float f);
        public static extern float Max(float a, float b);
        public static extern float Clamp(float value, float min, float max);
    }

    public static class Debug
    {
        public static extern void Log(object message, Object context = null);
        public static extern void LogError(object message, Object context);
    }

    public class SerializeField : Attribute { }
    public class AddComponentMenu : Attribute { public extern AddComponentMenu(string menuName); }
    public class CreateAssetMenuAttribute : Attribute { public string menuName; }
    public class DefaultExecutionOrder : Attribute { public extern DefaultExecutionOrder(int order); }
    public class HeaderAttribute : Attribute { public extern HeaderAttribute(string header); }
    public class MinAttribute : Attribute { public extern MinAttribute(float min); }
    public class RequireComponent : Attribute { public extern RequireComponent(Type requiredComponent); }
    public class TooltipAttribute : Attribute { public extern TooltipAttribute(string tooltip); }

    // The package does not use these, but has to compile beside them.
    public class Motion { }
    public struct Pose { }
}

namespace UnityEditor
{
    public static class EditorUtility { public static extern void SetDirty(UnityEngine.Object target); }
}

namespace Unity.Mathematics
{
    public struct float3 { public static extern implicit operator UnityEngine.Vector3(float3 v); }
    public struct quaternion { public static extern implicit operator UnityEngine.Quaternion(quaternion q); }
}

namespace UnityEngine.Splines
{
    public struct BezierKnot
    {
        public Unity.Mathematics.float3 Position, TangentIn, TangentOut;
        public Unity.Mathematics.quaternion Rotation;
    }

    public class Spline : IEnumerable<BezierKnot>
    {
        public bool Closed;
        public extern IEnumerator<BezierKnot> GetEnumerator();
        extern IEnumerator IEnumerable.GetEnumerator();
    }

    public class SplineContainer : MonoBehaviour { public Spline Spline; }
}
